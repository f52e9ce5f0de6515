#include "engine/text/gzip_writer.h"

#include "engine/text/error.h"

#include <memory>
#include <vector>
#include <zlib.h>
#ifdef ROWMEND_HAVE_ISAL
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#endif

namespace rowmend {
namespace {

struct Deflated {
    std::size_t size;
    std::uint32_t checksum;
};

// Neither library changes its input, but both ask for a pointer that could.
std::uint8_t* asInput(std::string_view bytes)
{
    return reinterpret_cast<std::uint8_t*>(const_cast<char*>(bytes.data()));
}

#ifdef ROWMEND_HAVE_ISAL
Deflated deflateInto(std::string& buffer, std::string_view bytes)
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
        throw Error(Problem::Internal, "isal_deflate_stateless");
    return {stream->total_out, crc32_gzip_refl(0, asInput(bytes), bytes.size())};
}
#else
Deflated deflateInto(std::string& buffer, std::string_view bytes)
{
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> cleanUp(&stream, deflateEnd);
    stream.next_in = asInput(bytes);
    stream.avail_in = static_cast<uInt>(bytes.size());
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = static_cast<uInt>(buffer.size());
    if (deflate(&stream, Z_FULL_FLUSH) != Z_OK || stream.avail_out == 0)
        throw Error(Problem::Internal, "deflate");
    return {stream.total_out, static_cast<std::uint32_t>(crc32_z(0, asInput(bytes), bytes.size()))};
}
#endif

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
    const Deflated result = bytes.empty() ? Deflated{0, 0} : deflateInto(m_buffer, bytes);
    m_deflatedSize = result.size;
    m_checksum = result.checksum;
    m_plainSize = bytes.size();
}

GzipWriter::GzipWriter(OutputFile& output) : m_output(output)
{
    using namespace std::string_view_literals;
    m_output.write("\x1F\x8B\x08\0\0\0\0\0\0\x03"sv); // No name and no time: equal text gives equal files.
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
    std::string ending("\x03\0", 2); // An empty final block.
    appendLittleEndian(ending, m_checksum);
    appendLittleEndian(ending, static_cast<std::uint32_t>(m_plainSize));
    m_output.write(ending);
}

} // namespace rowmend
