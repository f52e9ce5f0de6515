#include "engine/text/open_text.h"

#include "engine/text/decoder.h"
#include "engine/text/file_kind.h"
#include "engine/text/gzip_reader.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"
#include "engine/text/utf8.h"
#include "engine/text/zip_reader.h"

#include <limits>
#include <unistd.h>

namespace rowmend {
namespace {

constexpr std::size_t headBytes = 16 * kibibyte;
constexpr std::size_t copyBytes = 512 * kibibyte;

// A temporary copy that refuses, while it is still small, what would be refused once it is complete.
class Spool {
public:
    explicit Spool(std::string source, std::uint64_t limit = std::numeric_limits<std::uint64_t>::max())
        : m_source(std::move(source)), m_limit(limit)
    {
    }

    void append(std::string_view bytes)
    {
        m_size += bytes.size();
        const std::size_t lastLineEnd = bytes.find_last_of("\r\n");
        m_lineBytes =
            lastLineEnd == std::string_view::npos ? m_lineBytes + bytes.size() : bytes.size() - lastLineEnd;
        if (m_lineBytes > 2 * maxRecordBytes) // Twice, for UTF-16.
            throw Error(Problem::RecordTooLarge, m_source);
        if (m_size > m_limit)
            throw Error(Problem::TextTooLarge, m_source);
        m_file.append(bytes);
    }

    File finish() { return std::move(m_file); }

private:
    std::string m_source;
    std::uint64_t m_limit;
    File m_file = File::temporary();
    std::uint64_t m_size = 0;
    std::uint64_t m_lineBytes = 0;
};

File spoolPipe(const File& pipe, const Control& control)
{
    Spool spool(pipe.name());
    std::string buffer(copyBytes, '\0');
    while (true) {
        control.throwIfStopped();
        const auto got = pipe.readSome(buffer.data(), buffer.size());
        if (got == 0U)
            return spool.finish();
        spool.append({buffer.data(), got.value_or(0)});
    }
}

File gunzip(const File& packed, Origin& origin, const Control& control)
{
    Spool spool(origin.path, maxUnpackedBytes(origin.bytes));
    const std::uint64_t packedBytes = packed.stamp().size;
    const GzipResult result = inflateFile(packed, [&](std::string_view bytes, ByteOffset reached) {
        control.report(Phase::Unpacking, reached, packedBytes);
        spool.append(bytes);
    });
    File file = spool.finish();
    if (result.ending != GzipEnding::Whole) {
        if (result.soundBytes == 0)
            throw Error(Problem::DamagedArchive, origin.path,
                        result.ending == GzipEnding::Corrupt ? "corrupt gzip data" : "gzip cut short");
        if (::ftruncate(file.descriptor(), static_cast<off_t>(result.soundBytes)) != 0)
            throwWriteError(file.name());
        origin.brokenOff = true;
    }
    return file;
}

File unzip(const File& archive, Origin& origin, const Control& control)
{
    Spool spool(origin.path, maxUnpackedBytes(origin.bytes));
    std::uint64_t done = 0;
    const File named(::dup(archive.descriptor()), origin.path); // Errors name the source, not a spool.
    const std::filesystem::path member =
        unzipMember(named, origin.member, [&](std::string_view bytes, std::uint64_t size) {
            control.report(Phase::Unpacking, done += bytes.size(), size);
            spool.append(bytes);
        });
    origin.name = member.filename();
    return spool.finish();
}

File unpack(File file, Origin& origin, const Control& control)
{
    constexpr int deepest = 3;
    for (int depth = 0; depth < deepest; ++depth) {
        const std::string magic = file.readAt(0, 4);
        if (isGzip(magic))
            file = gunzip(file, origin, control);
        else if (isZip(magic))
            file = unzip(file, origin, control);
        else
            break;
    }
    return file;
}

File transcode(const File& file, Decoder& decoder, const Origin& origin, const Control& control)
{
    // A sample can miss UTF-8 lines that a later writer appended to a Western file. They stay as they are.
    const bool spareUtf8 = origin.forcedEncoding.empty() && origin.encoding.encoding == "windows-1252";
    const std::uint64_t size = file.stamp().size;
    Spool spool(origin.path);
    std::string decoded;
    for (ByteOffset at = 0; at < size;) {
        control.report(Phase::Unpacking, at, size);
        std::string bytes = file.readAt(at, copyBytes);
        if (bytes.empty())
            throw Error(Problem::SourceChanged, origin.path);
        if (const auto last = bytes.find_last_of("\r\n"); spareUtf8 && last != std::string::npos)
            bytes.resize(last + 1);
        at += bytes.size();
        decoded.clear();
        if (spareUtf8) {
            forEachLine(bytes, [&](std::string_view line) {
                if (isValidUtf8(line))
                    decoded += line;
                else
                    decoder.decode(line, true, decoded);
            });
        } else {
            decoder.decode(bytes, at >= size, decoded);
        }
        spool.append(decoded);
    }
    return spool.finish();
}

EncodingGuess settleEncoding(const File& file, const Origin& origin)
{
    const std::string head = file.readAt(0, headBytes);
    refuseOtherFormats(head, origin.path);
    if (!origin.forcedEncoding.empty())
        return {.encoding = origin.forcedEncoding, .strayEncoding = {}};
    if (std::string wide = guessWideEncoding(head); !wide.empty())
        return {.encoding = std::move(wide), .strayEncoding = {}};
    refuseBinary(head, origin.path);
    const Text raw(File(::dup(file.descriptor()), file.name()), {0, file.stamp().size}, origin);
    return guessEncoding(raw.sample());
}

std::shared_ptr<const Text> textIn(File file, const std::filesystem::path& path, FileStamp stamp,
                                   const OpenOptions& options, const Control& control)
{
    Origin origin{.path = path,
                  .name = path == "-" ? "stdin" : path.filename(),
                  .member = options.member,
                  .forcedEncoding = options.encoding,
                  .forcedTerminator = options.terminator,
                  .stamp = stamp};
    origin.bytes = file.stamp().size;
    file = unpack(std::move(file), origin, control);
    if (file.stamp().size == 0)
        throw Error(Problem::Empty, path);

    origin.encoding = settleEncoding(file, origin);
    if (Decoder decoder(origin.encoding.encoding); !decoder.isUtf8())
        file = transcode(file, decoder, origin, control);
    const ByteOffset begin = file.readAt(0, byteOrderMark.size()) == byteOrderMark ? byteOrderMark.size() : 0;
    const ByteRange extent{begin, file.stamp().size};
    if (extent.size() == 0)
        throw Error(Problem::Empty, path);
    return std::make_shared<Text>(std::move(file), extent, std::move(origin));
}

} // namespace

OpenOptions optionsOf(const Origin& origin)
{
    return {origin.forcedEncoding, origin.member, origin.forcedTerminator};
}

std::shared_ptr<const Text> openText(const std::filesystem::path& path, const OpenOptions& options,
                                     const Control& control)
{
    File file = File::openForReading(path);
    const FileStamp stamp = file.stamp();
    return textIn(path == "-" || !stamp.regular ? spoolPipe(file, control) : std::move(file), path, stamp,
                  options, control);
}

std::shared_ptr<const Text> openCopy(File copy, const std::filesystem::path& source,
                                     const OpenOptions& options, const Control& control)
{
    return textIn(std::move(copy), source, {}, options, control);
}

void requireUnchanged(const Text& text, const std::string& fingerprint, bool thorough, const Control& control)
{
    const Origin& origin = text.origin();
    if (origin.path == "-" || !origin.stamp.regular)
        return;
    const auto holdsIt = [&](const Text& other) {
        return other.size() == text.size() && other.fingerprintOfFirst(other.size(), control) == fingerprint;
    };
    const auto stamp = stampOf(origin.path);
    if (!stamp)
        throw Error(Problem::Missing, origin.path);
    const bool untouched = *stamp == origin.stamp;
    if (untouched && !thorough)
        return;
    if (!holdsIt(text) ||
        (!untouched && (stamp->size == 0 || !holdsIt(*openText(origin.path, optionsOf(origin), control)))))
        throw Error(Problem::SourceChanged, origin.path);
}

} // namespace rowmend
