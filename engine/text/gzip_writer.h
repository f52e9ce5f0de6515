#pragma once

#include "engine/base/output_file.h"

namespace rowmend {

// Holds bytes that are deflated independently and end on a byte boundary, so that pieces from different
// threads join into one gzip member.
class DeflatedPiece {
public:
    void assign(std::string_view bytes);

    std::string_view deflated() const { return {m_buffer.data(), m_deflatedSize}; }
    std::size_t plainSize() const { return m_plainSize; }
    std::uint32_t checksum() const { return m_checksum; }

private:
    std::string m_buffer;
    std::size_t m_deflatedSize = 0;
    std::size_t m_plainSize = 0;
    std::uint32_t m_checksum = 0;
};

class GzipWriter {
public:
    explicit GzipWriter(OutputFile& output);

    void write(const DeflatedPiece& piece);
    void write(std::string_view bytes);
    void finish();

private:
    OutputFile& m_output;
    std::uint32_t m_checksum = 0;
    std::uint64_t m_plainSize = 0;
};

} // namespace rowmend
