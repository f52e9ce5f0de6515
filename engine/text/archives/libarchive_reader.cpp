// This file has all that libarchive reads: tar, and the compressions that usually surround it.
#include "engine/text/archives/archive.h"

#include "engine/text/errors.h"
#include "engine/text/size_limits.h"

#include <archive.h>
#include <archive_entry.h>

namespace rowmend {
namespace {

// Reads a file through libarchive, with positional reads.
class EntryReader {
public:
    enum class Format : std::uint8_t { Tar, Compressed };

    EntryReader(const File& file, const std::string& name, Format format, ByteOffset start = 0)
        : m_file(file), m_name(name), m_size(file.stamp().size), m_offset(start)
    {
        if (!m_reader)
            throw std::bad_alloc();
        if (format == Format::Tar) {
            archive_read_support_format_tar(m_reader.get());
        } else {
            archive_read_support_filter_bzip2(m_reader.get());
            archive_read_support_filter_xz(m_reader.get());
            archive_read_support_filter_zstd(m_reader.get());
            archive_read_support_format_raw(m_reader.get());
            archive_read_support_format_empty(m_reader.get());
        }
        check(archive_read_open2(m_reader.get(), this, nullptr, readBlock, skipBytes, nullptr));
    }

    // Returns null after the last entry.
    archive_entry* next()
    {
        archive_entry* entry = nullptr;
        return check(archive_read_next_header(m_reader.get(), &entry)) == ARCHIVE_EOF ? nullptr : entry;
    }

    ByteOffset entryPosition() const
    {
        return static_cast<ByteOffset>(archive_read_header_position(m_reader.get()));
    }
    ByteOffset offset() const { return m_offset; }
    bool isCompressed() const { return archive_filter_count(m_reader.get()) > 1; }

    void readEntry(const ByteSink& sink)
    {
        std::string buffer(256 * kibibyte, '\0');
        while (const la_ssize_t got = archive_read_data(m_reader.get(), buffer.data(), buffer.size())) {
            if (got < 0)
                fail();
            sink({buffer.data(), static_cast<std::size_t>(got)});
        }
    }

private:
    static la_ssize_t readBlock(archive* /*reader*/, void* data, const void** block)
    {
        auto& self = *static_cast<EntryReader*>(data);
        try {
            const std::size_t got =
                self.m_file.readAt(self.m_offset, self.m_block.data(), self.m_block.size());
            self.m_offset += got;
            *block = self.m_block.data();
            return static_cast<la_ssize_t>(got);
        } catch (const Error&) {
            self.m_failure = std::current_exception();
            return -1;
        }
    }

    static la_int64_t skipBytes(archive* /*reader*/, void* data, la_int64_t wanted)
    {
        auto& self = *static_cast<EntryReader*>(data);
        const ByteOffset skipped =
            std::min(static_cast<ByteOffset>(wanted), self.m_size - std::min(self.m_size, self.m_offset));
        self.m_offset += skipped;
        return static_cast<la_int64_t>(skipped);
    }

    // A warning is about a name that the locale cannot show.
    int check(int status) const
    {
        if (status < ARCHIVE_OK && status != ARCHIVE_WARN)
            fail();
        return status;
    }

    [[noreturn]] void fail() const
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
        if (archive_errno(m_reader.get()) == ENOMEM)
            throw std::bad_alloc();
        const char* const why = archive_error_string(m_reader.get());
        throw Error(TextError::DamagedArchive, m_name, why == nullptr ? "cut short" : why);
    }

    const File& m_file;
    const std::string& m_name;
    ByteOffset m_size;
    ByteOffset m_offset;
    std::string m_block = std::string(64 * kibibyte, '\0');
    std::exception_ptr m_failure;
    std::unique_ptr<archive, int (*)(archive*)> m_reader{archive_read_new(), archive_read_free};
};

class TarArchive final : public Archive {
public:
    TarArchive(const File& file, const std::string& name, std::uint64_t mostBytes)
        : Archive(name, mostBytes), m_file(file.duplicate())
    {
        EntryReader reader(m_file, name, EntryReader::Format::Tar);
        while (archive_entry* const entry = reader.next()) {
            const char* const stored = archive_entry_pathname(entry);
            if (archive_entry_filetype(entry) == AE_IFREG && archive_entry_hardlink(entry) == nullptr)
                add(stored != nullptr ? stored : "unnamed",
                    static_cast<std::uint64_t>(archive_entry_size(entry)), reader.entryPosition());
        }
        // libarchive also accepts an archive that stops between two files, without its closing zeros.
        if (reader.entryPosition() >= m_file.stamp().size)
            throw Error(TextError::DamagedArchive, name, "tar cut short");
    }

    void extract(const Member& member, const ByteSink& sink) const override
    {
        EntryReader reader(m_file, name(), EntryReader::Format::Tar, member.position);
        const archive_entry* const entry = reader.next();
        if (entry == nullptr)
            throw Error(TextError::SourceChanged, name());
        reader.readEntry(sink);
    }

private:
    File m_file;
};

} // namespace

std::shared_ptr<const Archive> openTar(const File& file, const std::string& name, std::uint64_t mostBytes)
{
    return std::make_shared<TarArchive>(file, name, mostBytes);
}

void decompressFile(const File& file, const std::string& name,
                    const std::function<void(std::string_view, ByteOffset)>& sink)
{
    EntryReader reader(file, name, EntryReader::Format::Compressed);
    if (!reader.isCompressed())
        throw Error(TextError::DamagedArchive, name, "bad header");
    if (reader.next() != nullptr)
        reader.readEntry([&](std::string_view bytes) { sink(bytes, reader.offset()); });
}

} // namespace rowmend
