#include "engine/text/gzip_writer.h"

#include "engine/base/errors.h"

#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <memory>
#include <vector>
#include <zlib.h>

namespace rowmend {
namespace {

// ISA-L does not change its input, but takes a pointer to non-const.
std::uint8_t* asInput(std::string_view bytes)
{
    return reinterpret_cast<std::uint8_t*>(const_cast<char*>(bytes.data()));
}

// Returns the deflated size.
std::size_t deflateInto(std::string& buffer, std::string_view bytes)
{
    thread_local std::vector<std::uint8_t> scratch(ISAL_DEF_LVL1_DEFAULT);
    thread_local const auto stream = std::make_unique<isal_zstream>();
    isal_deflate_stateless_init(stream.get());
    stream->level = 1;
    stream->level_buf = scratch.data();
    stream->level_buf_size = static_cast<std::uint32_t>(scratch.size());
    stream->flush = FULL_FLUSH;
    stream->next_in = asInput(bytes);
    stream->avail_in = static_cast<std::uint32_t>(bytes.size());
    stream->next_out = reinterpret_cast<std::uint8_t*>(buffer.data());
    stream->avail_out = static_cast<std::uint32_t>(buffer.size());
    if (isal_deflate_stateless(stream.get()) != COMP_OK)
        throw Error(SystemError::Internal, "isal_deflate_stateless");
    return stream->total_out;
}

void appendLittleEndian(std::string& out, std::uint32_t value)
{
    for (unsigned shift = 0; shift < 32; shift += 8)
        out += static_cast<char>(value >> shift);
}

} // namespace

void DeflatedPiece::assign(std::string_view bytes)
{
    const std::size_t worstCase = bytes.size() + (bytes.size() / 8) + 1024;
    if (m_buffer.size() < worstCase)
        m_buffer.resize(worstCase);
    m_deflatedSize = bytes.empty() ? 0 : deflateInto(m_buffer, bytes);
    m_checksum = bytes.empty() ? 0 : crc32_gzip_refl(0, asInput(bytes), bytes.size());
    m_plainSize = bytes.size();
}

GzipWriter::GzipWriter(OutputFile& output) : m_output(output)
{
    using namespace std::string_view_literals;
    m_output.write("\x1F\x8B\x08\0\0\0\0\0\0\x03"sv); // It has no name or time, so output is reproducible.
}

void GzipWriter::write(const DeflatedPiece& piece)
{
    m_output.write(piece.deflated());
    m_checksum = static_cast<std::uint32_t>(
        crc32_combine(m_checksum, piece.checksum(), static_cast<z_off_t>(piece.plainSize())));
    m_plainSize += piece.plainSize();
}

void GzipWriter::write(std::string_view bytes)
{
    DeflatedPiece piece;
    piece.assign(bytes);
    write(piece);
}

void GzipWriter::finish()
{
    std::string ending("\x03\0", 2); // This is an empty final block.
    appendLittleEndian(ending, m_checksum);
    appendLittleEndian(ending, static_cast<std::uint32_t>(m_plainSize));
    m_output.write(ending);
}

} // namespace rowmend
