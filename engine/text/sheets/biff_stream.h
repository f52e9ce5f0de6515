#pragma once

#include "engine/base/file.h"
#include "engine/text/decoder.h"

// An xls file is a compound file, whose workbook stream is a run of BIFF records. [MS-XLS] specifies them.
namespace rowmend {

// Returns the workbook stream. Errors name `name`.
std::string readWorkbookStream(const File& file, const std::string& name);

// Reads records and their fields. Every read throws DamagedWorkbook if the record is too short.
class BiffStream {
public:
    // Both arguments must outlive it.
    BiffStream(std::string_view bytes, const std::string& name) : m_bytes(bytes), m_name(name) {}

    // Each returns the type of the record that it has moved to.
    unsigned seek(std::size_t position);
    unsigned next() { return seek(m_end); }
    std::size_t position() const { return m_start; }
    std::size_t bytesLeft() const { return m_end - m_at; }

    // Reads an unsigned little-endian number. It goes on into a CONTINUE record.
    std::uint64_t number(std::size_t bytes);
    void skip(std::size_t bytes);
    // Reads a string whose length takes `lengthBytes`.
    std::string text(std::size_t lengthBytes);
    // Returns whether the record, or a CONTINUE record after it, has more bytes.
    bool hasMore() const;

    // Workbooks before Excel 97 have their strings in a code page.
    void useCodePage(const std::string& encoding) { m_codePage.emplace(encoding); }

    [[noreturn]] void fail(const std::string& why) const;

private:
    void continueIfAtEnd();
    std::string_view take(std::size_t most);

    std::string_view m_bytes;
    const std::string& m_name;
    std::size_t m_start = 0;
    std::size_t m_at = 0;
    std::size_t m_end = 0;
    Decoder m_utf16{"UTF-16LE"};
    std::optional<Decoder> m_codePage;
};

} // namespace rowmend
