#include "engine/text/archives/archive.h"

#include "engine/text/errors.h"
#include "engine/text/size_limits.h"

#include <mutex>
#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

namespace rowmend {
namespace {

class ZipArchive final : public Archive {
public:
    ZipArchive(const File& file, const std::string& name, std::uint64_t mostBytes) : Archive(name, mostBytes)
    {
        const int descriptor = ::dup(file.descriptor());
        m_zip.reset(zip_fdopen(descriptor, 0, nullptr));
        if (!m_zip) {
            ::close(descriptor);
            throw Error(TextError::DamagedArchive, name, "no zip directory");
        }
        const auto entries = static_cast<zip_uint64_t>(zip_get_num_entries(m_zip.get(), 0));
        for (zip_uint64_t index = 0; index < entries; ++index) {
            zip_stat_t status{};
            if (zip_stat_index(m_zip.get(), index, 0, &status) != 0)
                throw Error(TextError::DamagedArchive, name, zip_strerror(m_zip.get()));
            if (!std::string_view(status.name).ends_with('/') && !isLink(index))
                add(status.name, status.size, index);
        }
    }

    void extract(const Member& member, const ByteSink& sink) const override
    {
        const std::scoped_lock lock(m_mutex);
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
            zip_fopen_index(m_zip.get(), member.position, 0), zip_fclose);
        if (!file)
            throw Error(TextError::DamagedArchive, name(), zip_strerror(m_zip.get()));
        std::string buffer(std::min<std::uint64_t>(member.size + 1, 256 * kibibyte), '\0');
        std::uint64_t done = 0;
        while (const zip_int64_t got = zip_fread(file.get(), buffer.data(), buffer.size())) {
            if (got < 0)
                throw Error(TextError::DamagedArchive, name(), zip_file_strerror(file.get()));
            done += static_cast<std::uint64_t>(got);
            if (done > member.size)
                throw Error(TextError::DamagedArchive, name(), "wrong size");
            sink({buffer.data(), static_cast<std::size_t>(got)});
        }
    }

private:
    bool isLink(zip_uint64_t index) const
    {
        zip_uint8_t system = 0;
        zip_uint32_t attributes = 0;
        zip_file_get_external_attributes(m_zip.get(), index, 0, &system, &attributes);
        return system == ZIP_OPSYS_UNIX && S_ISLNK(attributes >> 16U);
    }

    std::unique_ptr<zip_t, void (*)(zip_t*)> m_zip{nullptr, zip_discard};
    mutable std::mutex m_mutex;
};

} // namespace

std::shared_ptr<const Archive> openZip(const File& file, const std::string& name, std::uint64_t mostBytes)
{
    return std::make_shared<ZipArchive>(file, name, mostBytes);
}

} // namespace rowmend
