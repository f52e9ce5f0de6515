#include "engine/text/open_text.h"

#include "engine/base/errors.h"
#include "engine/text/decoder.h"
#include "engine/text/encoding_guess.h"
#include "engine/text/errors.h"
#include "engine/text/file_kind.h"
#include "engine/text/gzip_reader.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"
#include "engine/text/terminator.h"
#include "engine/text/utf8.h"
#include "engine/text/zip_reader.h"

#include <array>
#include <limits>
#include <unistd.h>

namespace rowmend {
namespace {

constexpr std::size_t headBytes = 16 * kibibyte;
constexpr std::size_t copyBytes = 512 * kibibyte;

// Stops the unpacking once a preview has enough bytes.
struct PreviewIsFull : std::exception {};

// Writes a temporary copy, and throws as soon as a line or the whole copy exceeds its limit.
class Spool {
public:
    explicit Spool(std::string source, std::uint64_t limit = std::numeric_limits<std::uint64_t>::max(),
                   std::optional<std::uint64_t> previewBytes = {})
        : m_source(std::move(source)), m_limit(limit), m_previewBytes(previewBytes)
    {
    }

    void append(std::string_view bytes)
    {
        m_size += bytes.size();
        const std::size_t lastLineEnd = bytes.find_last_of("\r\n\x1E"); // 1E is the record separator.
        m_lineBytes =
            lastLineEnd == std::string_view::npos ? m_lineBytes + bytes.size() : bytes.size() - lastLineEnd;
        if (m_lineBytes > 2 * maxRecordBytes) // UTF-16 takes twice the bytes.
            throw Error(TextError::RecordTooLarge, m_source);
        if (m_size > m_limit)
            throw Error(TextError::TextTooLarge, m_source);
        m_file.append(bytes);
        if (m_previewBytes && m_size > *m_previewBytes)
            throw PreviewIsFull();
    }

    void truncate(std::uint64_t size)
    {
        if (::ftruncate(m_file.descriptor(), static_cast<off_t>(size)) != 0)
            throwWriteError(m_file.name());
    }

    File finish() { return std::move(m_file); }

private:
    std::string m_source;
    std::uint64_t m_limit;
    std::optional<std::uint64_t> m_previewBytes;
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

void gunzip(const File& packed, Spool& spool, Origin& origin, const Control& control)
{
    const std::uint64_t packedBytes = packed.stamp().size;
    const GzipResult result = inflateFile(packed, [&](std::string_view bytes, ByteOffset reached) {
        control.report(Phase::Unpacking, reached, packedBytes);
        spool.append(bytes);
    });
    if (result.ending != GzipEnding::Whole) {
        if (result.soundBytes == 0)
            throw Error(TextError::DamagedArchive, origin.path,
                        result.ending == GzipEnding::Corrupt ? "corrupt gzip data" : "gzip cut short");
        spool.truncate(result.soundBytes);
        origin.brokenOff = true;
    }
}

void unzip(const File& archive, Spool& spool, Origin& origin, const Control& control)
{
    std::uint64_t done = 0;
    const File named(::dup(archive.descriptor()), origin.path); // Errors name the source, not a spool.
    const std::filesystem::path member =
        unzipMember(named, origin.member, [&](std::string_view bytes, std::uint64_t size) {
            control.report(Phase::Unpacking, done += bytes.size(), size);
            spool.append(bytes);
        });
    origin.name = member.filename();
    origin.isInArchive = true;
    std::ranges::remove_copy(zipMembers(named), std::back_inserter(origin.unreadMembers), member.string());
}

File unpack(File file, Origin& origin, std::optional<std::uint64_t> mostBytes, const Control& control)
{
    constexpr int deepest = 3;
    for (int depth = 0; depth < deepest; ++depth) {
        const std::string magic = file.readAt(0, 4);
        if (!isGzip(magic) && !isZip(magic))
            break;
        Spool spool(origin.path, maxUnpackedBytes(origin.bytes), mostBytes);
        try {
            (isGzip(magic) ? gunzip : unzip)(file, spool, origin, control);
        } catch (const PreviewIsFull&) {
            origin.isOnlyStart = true;
        }
        file = spool.finish();
    }
    if (!mostBytes || file.stamp().size <= *mostBytes)
        return file;
    std::string start = file.readAt(0, *mostBytes);
    if (const std::size_t end = start.find_last_of("\r\n");
        end != std::string::npos && guessWideEncoding(start).empty())
        start.resize(end + 1);
    origin.isOnlyStart = true;
    file = File::temporary();
    file.append(start);
    return file;
}

File transcode(const File& file, const Origin& origin, const Control& control)
{
    Spool spool(origin.path);
    const bool keepsUtf8Lines = origin.forcedEncoding.empty() && origin.encoding.encoding == westernCodePage;
    decodeFile(file, {origin.encoding.encoding, keepsUtf8Lines}, control, [&](std::string_view text) {
        spool.append(text);
        return true;
    });
    return spool.finish();
}

// Returns a few lines for each non-ASCII byte. A sample can miss the few names that rule out Windows-1252.
std::string linesForEachByte(const File& file, const Control& control)
{
    constexpr int linesPerByte = 4;
    std::array<int, 256> seen{};
    std::string lines;
    for (ByteOffset at = 0, size = file.stamp().size; at < size; at += copyBytes) {
        control.throwIfStopped();
        const std::string bytes = file.readAt(at, copyBytes);
        std::array<bool, 256> occurs{};
        for (const char c : bytes)
            occurs[static_cast<unsigned char>(c)] = true;
        for (std::size_t byte = 0x80; byte < occurs.size(); ++byte) {
            if (!occurs[byte] || seen[byte]++ >= linesPerByte)
                continue;
            const std::size_t place = bytes.find(static_cast<char>(byte));
            const std::size_t begin = bytes.find_last_of("\r\n", place) + 1;
            const std::string line = bytes.substr(begin, findLineEnd(bytes, place) - begin);
            if (!isValidUtf8(line) && line.size() < headBytes)
                lines.append(line) += '\n';
        }
    }
    return lines;
}

EncodingGuess chooseEncoding(const File& file, const Origin& origin, const Control& control)
{
    const std::string head = file.readAt(0, headBytes);
    refuseOtherFormats(head, origin.path);
    if (!origin.forcedEncoding.empty())
        return {.encoding = origin.forcedEncoding, .strayEncoding = {}};
    if (std::string wide = guessWideEncoding(head); !wide.empty())
        return {.encoding = std::move(wide), .strayEncoding = {}};
    refuseBinary(head, origin.path);
    const Text raw(File(::dup(file.descriptor()), file.name()), {0, file.stamp().size}, origin);
    // Records that end in a terminator may all stand on one line, which is too long to sample.
    const bool isOneLine =
        findLineEnd(head) == headBytes && findLineEnd(file.readAt(0, 4 * mebibyte)) == 4 * mebibyte;
    std::vector<std::string> sample = isOneLine ? std::vector{file.readAt(0, 4 * mebibyte)} : raw.sample();
    EncodingGuess guess = guessEncoding(sample);
    if (guess.encoding != westernCodePage || !guess.candidates.empty() || sample.front().size() == raw.size())
        return guess;
    sample.push_back(linesForEachByte(file, control));
    EncodingGuess revised = guessEncoding(sample);
    return revised.encoding == "UTF-8" ? guess : revised;
}

File withRecordsOnLines(const File& file, const Origin& origin, const Control& control)
{
    Spool spool(origin.path);
    TerminatorSplitter splitter(origin.terminator);
    for (ByteOffset at = 0, size = file.stamp().size; at < size; at += copyBytes) {
        control.report(Phase::Unpacking, at, size);
        spool.append(splitter.add(file.readAt(at, copyBytes), at + copyBytes >= size));
    }
    return spool.finish();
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
    file = unpack(std::move(file), origin, options.mostBytes, control);
    if (file.stamp().size == 0)
        throw Error(TextError::Empty, path);

    const auto replaceBy = [&](File copy) {
        if (!origin.undecoded)
            origin.undecoded = std::make_shared<File>(std::move(file));
        file = std::move(copy);
    };
    origin.encoding = chooseEncoding(file, origin, control);
    if (!Decoder(origin.encoding.encoding).isUtf8())
        replaceBy(transcode(file, origin, control));
    else if (origin.encoding.isStrayEncodingCertain.has_value() || !origin.forcedEncoding.empty())
        origin.undecoded = std::make_shared<File>(::dup(file.descriptor()), file.name());
    const ByteOffset begin = file.readAt(0, byteOrderMark.size()) == byteOrderMark ? byteOrderMark.size() : 0;
    const std::string head = file.readAt(begin, 4 * headBytes);
    if (head.empty())
        throw Error(TextError::Empty, path);
    refuseMarkup(head, path);

    origin.terminator = options.terminator ? *options.terminator
                                           : guessTerminator(head, begin + head.size() == file.stamp().size);
    if (!origin.terminator.empty() && !closesLines(origin.terminator, head))
        replaceBy(withRecordsOnLines(file, origin, control));
    const ByteRange extent{begin, file.stamp().size};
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

void requireUnchanged(const Text& text, const std::string& fingerprint, Compare compare,
                      const Control& control)
{
    const Origin& origin = text.origin();
    if (origin.path == "-" || !origin.stamp.regular)
        return;
    const auto holdsIt = [&](const Text& other) {
        return other.size() == text.size() && other.fingerprintOfFirst(other.size(), control) == fingerprint;
    };
    const auto stamp = stampOf(origin.path);
    if (!stamp)
        throw Error(SystemError::Missing, origin.path);
    const bool untouched = *stamp == origin.stamp;
    if (untouched && compare == Compare::Stamp)
        return;
    if (!holdsIt(text) ||
        (!untouched && (stamp->size == 0 || !holdsIt(*openText(origin.path, optionsOf(origin), control)))))
        throw Error(TextError::SourceChanged, origin.path);
}

} // namespace rowmend
