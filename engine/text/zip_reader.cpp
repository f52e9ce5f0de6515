#include "engine/text/zip_reader.h"

#include "engine/base/ascii.h"
#include "engine/text/errors.h"
#include "engine/text/size_limits.h"

#include <array>
#include <memory>
#include <unistd.h>
#include <zip.h>

namespace rowmend {
namespace {

using ZipArchive = std::unique_ptr<zip_t, void (*)(zip_t*)>;

ZipArchive openZip(const File& archive)
{
    const int descriptor = ::dup(archive.descriptor());
    ZipArchive zip(zip_fdopen(descriptor, 0, nullptr), zip_discard);
    if (!zip) {
        ::close(descriptor);
        throw Error(TextError::DamagedArchive, archive.name(), "no zip directory");
    }
    return zip;
}

std::vector<std::string> fileNames(zip_t* zip)
{
    std::vector<std::string> names;
    for (zip_int64_t index = 0; index < zip_get_num_entries(zip, 0); ++index) {
        const char* const entry = zip_get_name(zip, static_cast<zip_uint64_t>(index), 0);
        const std::string_view name = entry == nullptr ? "/" : entry;
        if (!name.ends_with('/') && !name.starts_with("__MACOSX/") && !name.ends_with(".DS_Store"))
            names.emplace_back(name);
    }
    return names;
}

bool isDocumentation(const std::string& name)
{
    const std::filesystem::path path(lowered(name));
    constexpr std::array notData{".md", ".pdf", ".html", ".json", ".xml", ".doc", ".docx", ".md5", ".sha256"};
    return path.stem() == "readme" || path.stem() == "license" ||
           std::ranges::find(notData, path.extension()) != notData.end();
}

std::string listed(const std::vector<std::string>& names)
{
    constexpr std::size_t most = 10;
    std::string list;
    for (std::size_t index = 0; index < std::min(names.size(), most); ++index)
        list += (index == 0 ? "" : ", ") + names[index];
    return names.size() > most ? list + ", …" : list;
}

std::string chooseMember(std::vector<std::string> names, const std::string& wanted,
                         const std::string& archive)
{
    const auto has = [&](std::string_view name) { return std::ranges::find(names, name) != names.end(); };
    if (has("[Content_Types].xml") || (has("mimetype") && has("content.xml")))
        throw Error(TextError::Workbook, archive);
    if (names.empty())
        throw Error(TextError::Empty, archive);
    if (!wanted.empty()) {
        if (!has(wanted))
            throw Error(TextError::NoSuchMember, archive, listed(names));
        return wanted;
    }
    if (!std::ranges::all_of(names, isDocumentation))
        std::erase_if(names, isDocumentation);
    if (names.size() > 1)
        throw Error(TextError::SeveralMembers, archive, listed(names));
    return names.front();
}

} // namespace

std::vector<std::string> zipMembers(const File& archive)
{
    return fileNames(openZip(archive).get());
}

std::string unzipMember(const File& archive, const std::string& member,
                        const std::function<void(std::string_view, std::uint64_t)>& sink)
{
    const ZipArchive zip = openZip(archive);
    std::string name = chooseMember(fileNames(zip.get()), member, archive.name());
    zip_stat_t status{};
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen(zip.get(), name.c_str(), 0),
                                                                 zip_fclose);
    if (!file || zip_stat(zip.get(), name.c_str(), 0, &status) != 0)
        throw Error(TextError::DamagedArchive, archive.name(), zip_strerror(zip.get()));

    std::string buffer(512 * kibibyte, '\0');
    while (const zip_int64_t got = zip_fread(file.get(), buffer.data(), buffer.size())) {
        if (got < 0)
            throw Error(TextError::DamagedArchive, archive.name(), zip_file_strerror(file.get()));
        sink({buffer.data(), static_cast<std::size_t>(got)}, status.size);
    }
    return name;
}

} // namespace rowmend
