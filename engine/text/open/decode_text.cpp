#include "engine/text/open/decode_text.h"

#include "engine/base/ascii.h"
#include "engine/text/decoder.h"
#include "engine/text/errors.h"
#include "engine/text/lines.h"
#include "engine/text/open/file_kind.h"
#include "engine/text/size_limits.h"
#include "engine/text/spool.h"
#include "engine/text/terminator.h"
#include "engine/text/utf8.h"

#include <array>
#include <numeric>

namespace rowmend {
namespace {

constexpr std::size_t headBytes = 16 * kibibyte;
constexpr std::size_t copyBytes = 512 * kibibyte;
constexpr std::string_view nextLineMark = "\xC2\x85"; // EBCDIC's new line is decoded as this.

File transcode(const File& file, const Origin& origin, const Control& control)
{
    Spool spool(origin.path);
    if (!origin.options.widths.empty())
        spool.allowLongLines();
    const bool keepsUtf8Lines =
        origin.options.encoding.empty() && origin.encoding.encoding == westernCodePage;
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
    if (!origin.options.encoding.empty())
        return {.encoding = origin.options.encoding, .strayEncoding = {}};
    if (std::string wide = guessWideEncoding(head); !wide.empty())
        return {.encoding = std::move(wide), .strayEncoding = {}};
    refuseBinary(head, origin.path);
    const Text raw(file.duplicate(), {0, file.stamp().size}, origin);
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

File splitAtTerminators(const File& file, const Origin& origin, const Control& control)
{
    Spool spool(origin.path);
    TerminatorSplitter splitter(origin.terminator);
    for (ByteOffset at = 0, size = file.stamp().size; at < size; at += copyBytes) {
        control.report(Phase::Unpacking, at, size);
        spool.append(splitter.add(file.readAt(at, copyBytes), at + copyBytes >= size));
    }
    return spool.finish();
}

File splitAtLength(const File& file, ByteOffset begin, std::size_t length, const Origin& origin,
                   const Control& control)
{
    Spool spool(origin.path);
    spool.append(file.readAt(0, begin));
    std::size_t characters = 0;
    std::string lines;
    ByteOffset size = file.stamp().size;
    // An editor may have added one line end.
    const std::string last = file.readAt(size - std::min<ByteOffset>(size, 2), 2);
    size -= last.size() - withoutLineEnd(last).size();
    for (ByteOffset at = begin; at < size; at += copyBytes) {
        control.report(Phase::Unpacking, at, size);
        lines.clear();
        for (const char c : file.readAt(at, std::min<ByteOffset>(copyBytes, size - at))) {
            if (!isContinuation(c) && characters++ == length) {
                lines += '\n';
                characters = 1;
            }
            // A line end inside a record is binary data. An invalid byte in its place holds the record back.
            lines += isLineEnd(c) ? '\xFF' : c;
        }
        spool.append(lines);
    }
    if (characters != length && !origin.isOnlyStart && !origin.brokenOff)
        throw Error(TextError::UnevenRecords, origin.path, std::to_string(length));
    spool.append(origin.brokenOff ? "" : "\n");
    return spool.finish();
}

void keepUndecoded(File file, Origin& origin)
{
    if (!origin.undecoded)
        origin.undecoded = std::make_shared<File>(std::move(file));
}

} // namespace

File decodedText(File file, Origin& origin, const Control& control)
{
    origin.encoding = chooseEncoding(file, origin, control);
    if (!Decoder(origin.encoding.encoding).isUtf8()) {
        File copy = transcode(file, origin, control);
        keepUndecoded(std::move(file), origin);
        return copy;
    }
    if (origin.encoding.isStrayEncodingCertain.has_value() || !origin.options.encoding.empty())
        keepUndecoded(file.duplicate(), origin);
    return file;
}

File withRecordsOnLines(File file, ByteOffset begin, Origin& origin, const Control& control)
{
    const OpenOptions& options = origin.options;
    const std::size_t length = std::reduce(options.widths.begin(), options.widths.end());
    const std::string head = file.readAt(begin, std::max(4 * headBytes, 8 * length));
    const bool isWhole = begin + head.size() == file.stamp().size;
    const bool hasLineEnds = findLineEnd(withoutLineEnd(head)) < withoutLineEnd(head).size();
    if (options.terminator)
        origin.terminator = *options.terminator;
    else if (!hasLineEnds && contains(head, nextLineMark))
        origin.terminator = nextLineMark;
    else if (length == 0)
        origin.terminator = guessTerminator(head, isWhole);

    std::optional<File> copy;
    if (!origin.terminator.empty() && !closesLines(origin.terminator, head))
        copy = splitAtTerminators(file, origin, control);
    else if (length > 0 && !hasLineEnds && origin.terminator.empty() &&
             countCharacters(withoutLineEnd(head)) > length)
        copy = splitAtLength(file, begin, length, origin, control);
    if (!copy)
        return file;
    keepUndecoded(std::move(file), origin);
    return std::move(*copy);
}

} // namespace rowmend
