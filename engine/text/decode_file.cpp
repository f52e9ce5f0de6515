#include "engine/text/decode_file.h"

#include "engine/text/decoder.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"
#include "engine/text/utf8.h"

namespace rowmend {

void decodeFile(const File& file, const Decoding& decoding, const Control& control,
                const std::function<bool(std::string_view)>& take)
{
    Decoder decoder(decoding.encoding);
    const std::uint64_t size = file.stamp().size;
    std::string decoded;
    for (ByteOffset at = 0; at < size;) {
        control.report(Phase::Unpacking, at, size);
        std::string bytes = file.readAt(at, 512 * kibibyte);
        if (bytes.empty())
            throw Error(Problem::SourceChanged, file.name());
        if (const auto last = bytes.find_last_of("\r\n");
            decoding.keepsUtf8Lines && last != std::string::npos)
            bytes.resize(last + 1);
        at += bytes.size();
        decoded.clear();
        if (decoder.isUtf8()) {
            decoded = std::move(bytes);
        } else if (decoding.keepsUtf8Lines) {
            forEachLine(bytes, [&](std::string_view line) {
                if (isValidUtf8(line))
                    decoded += line;
                else
                    decoder.decode(line, true, decoded);
            });
        } else {
            decoder.decode(bytes, at >= size, decoded);
        }
        if (!take(decoded))
            return;
    }
}

} // namespace rowmend
