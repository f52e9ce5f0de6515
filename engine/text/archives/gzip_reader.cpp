#include "engine/text/archives/gzip_reader.h"

#include "engine/text/size_limits.h"

#include <memory>
#include <zlib.h>

namespace rowmend {

GzipResult inflateFile(const File& file, const std::function<void(std::string_view, ByteOffset)>& sink)
{
    constexpr int gzipWindowBits = 16 + MAX_WBITS;
    z_stream stream{};
    if (inflateInit2(&stream, gzipWindowBits) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> cleanUp(&stream, inflateEnd);

    std::string input(256 * kibibyte, '\0');
    std::string output(512 * kibibyte, '\0');
    ByteOffset offset = 0;
    std::uint64_t produced = 0;
    std::uint64_t checked = 0;
    bool inMember = false;
    while (true) {
        if (stream.avail_in == 0) {
            stream.avail_in = static_cast<uInt>(file.readAt(offset, input.data(), input.size()));
            stream.next_in = reinterpret_cast<Bytef*>(input.data());
            offset += stream.avail_in;
            if (stream.avail_in == 0 && !inMember)
                return {GzipEnding::Whole, produced};
        }
        if (!inMember && *stream.next_in == 0) { // Tapes and some uploaders pad with zeros.
            ++stream.next_in;
            --stream.avail_in;
            continue;
        }
        inMember = true;
        stream.next_out = reinterpret_cast<Bytef*>(output.data());
        stream.avail_out = static_cast<uInt>(output.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status == Z_MEM_ERROR)
            throw std::bad_alloc();
        if (status == Z_BUF_ERROR)
            return {GzipEnding::CutShort, produced};
        if (status != Z_OK && status != Z_STREAM_END)
            return {GzipEnding::Corrupt, checked};
        const std::size_t size = output.size() - stream.avail_out;
        produced += size;
        sink({output.data(), size}, offset);
        if (status == Z_STREAM_END) {
            checked = produced;
            inMember = false;
            inflateReset(&stream);
        }
    }
}

} // namespace rowmend
