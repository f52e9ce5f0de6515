// A fingerprint covers the decoded text, so the same bytes get another one under another code page. To
// recognise them, they are decoded under each common page and fingerprinted at the known sizes. A histogram
// of the bytes predicts the size under most pages, so a new file is seldom decoded at all.
#include "engine/text/other_decodings.h"

#include "engine/base/ascii.h"
#include "engine/base/fingerprint.h"
#include "engine/text/decoder.h"
#include "engine/text/encoding_guess.h"
#include "engine/text/lines.h"
#include "engine/text/size_limits.h"
#include "engine/text/utf8.h"

#include <set>
#include <utility>

namespace rowmend {
namespace {

struct ByteHistogram {
    std::array<std::uint64_t, 256> counts{};
    std::string foreignLines; // It holds the first few lines that are not ASCII.
    bool hasUtf8Lines = false;
};

ByteHistogram histogramOf(const File& file, const Control& control)
{
    ByteHistogram histogram;
    decodeFile(file, {"UTF-8"}, control, [&](std::string_view bytes) {
        for (const char c : bytes)
            ++histogram.counts[static_cast<unsigned char>(c)];
        forEachLine(bytes, [&](std::string_view line) {
            if (isAllAscii(line))
                return;
            histogram.hasUtf8Lines = histogram.hasUtf8Lines || isValidUtf8(line);
            if (histogram.foreignLines.size() < 16 * kibibyte)
                histogram.foreignLines += line.substr(0, 16 * kibibyte);
        });
        return true;
    });
    return histogram;
}

// UTF-8 that has stray lines, or that the user forced, is not plain: it may have been read in a code page.
bool isPlainUnicode(const Origin& origin)
{
    const EncodingGuess& guess = origin.encoding;
    return guess.encoding == "UTF-8" ? !guess.isStrayEncodingCertain && origin.options.encoding.empty()
                                     : guess.encoding.starts_with("UTF-");
}

struct Attempt {
    Decoding decoding;
    std::optional<ByteOffset> size; // It is unset if only decoding reveals it.
};

// Returns the decodings to try. Pages that decode every byte of the file alike count as one.
std::vector<Attempt> listAttempts(const Text& text, const ByteHistogram& histogram)
{
    const File& file = *text.origin().undecoded;
    const std::string& own = text.origin().encoding.encoding;
    std::vector<Attempt> attempts{{{"UTF-8"}, {}}};
    if (!text.origin().terminator.empty() && own != "UTF-8")
        attempts.push_back({{own}, {}});
    if (isPlainUnicode(text.origin()))
        return attempts;
    if (!file.readAt(0, byteOrderMark.size()).starts_with(byteOrderMark))
        attempts.front().size = file.stamp().size;
    if (histogram.hasUtf8Lines)
        attempts.push_back({{std::string(westernCodePage), true}, {}});

    std::vector<std::string_view> pages(latinCodePages.begin(), latinCodePages.end());
    pages.insert(pages.end(), otherCodePages.begin(), otherCodePages.end());
    std::set<std::string> alphabets;
    for (const std::string_view page : pages) {
        Decoder decoder{std::string(page)};
        if (!decoder.isSingleByte()) {
            const std::string decoded = decoder.decode(histogram.foreignLines);
            const auto foreign = std::ranges::count_if(histogram.foreignLines, std::not_fn(isAscii));
            if (std::ranges::count(decoded, '\xFF') * 20 <= foreign)
                attempts.push_back({{std::string(page)}, {}});
            continue;
        }
        std::string alphabet;
        ByteOffset size = 0;
        for (std::size_t byte = 0; byte < histogram.counts.size(); ++byte) {
            const std::string letter =
                histogram.counts[byte] == 0 ? "" : decoder.decode(std::string(1, static_cast<char>(byte)));
            size += histogram.counts[byte] * letter.size();
            alphabet += letter;
        }
        if (alphabets.insert(alphabet).second)
            attempts.push_back({{std::string(page)}, size});
    }
    return attempts;
}

// Counts record ends. They are the same bytes under every code page, and so mark the same places.
class RecordEnds {
public:
    explicit RecordEnds(std::string terminator) : m_terminator(std::move(terminator)) {}

    // Counts the ends in the next part of a text, up to a total of `most`. Returns the bytes consumed.
    std::size_t add(std::string_view part, Count most = -1)
    {
        const char last = m_terminator.empty() ? '\n' : m_terminator.back();
        std::size_t at = 0;
        for (; at < part.size() && m_count != most; ++at) {
            const bool isEnd = m_terminator.empty() ? isLineEnd(part[at]) : part[at] == last;
            m_count += isEnd ? 1 : 0;
            m_isOpen = !isEnd && !isLineEnd(part[at]);
        }
        return at;
    }

    // An unfinished last record counts too.
    Count records() const { return m_count + (m_isOpen ? 1 : 0); }

private:
    std::string m_terminator;
    Count m_count = 0;
    bool m_isOpen = false;
};

// Returns the offset in `text` after as many records as the first `bytes` of another decoding hold.
ByteOffset placeInText(const Text& text, const Decoding& decoding, ByteOffset bytes, const Control& control)
{
    RecordEnds theirs(text.origin().terminator);
    decodeFile(*text.origin().undecoded, decoding, control, [&](std::string_view part) {
        part = part.substr(0, bytes);
        theirs.add(part);
        return (bytes -= part.size()) > 0;
    });
    RecordEnds ours(text.origin().terminator);
    TextBuffer buffer;
    for (ByteOffset at = 0; at < text.size(); at += mebibyte) {
        const std::string_view part = buffer.load(text, {at, std::min(at + mebibyte, text.size())});
        if (const std::size_t end = ours.add(part, theirs.records()); end < part.size())
            return at + end;
    }
    return text.size();
}

} // namespace

std::map<std::size_t, ByteOffset> findOtherDecodings(const Text& text, std::span<const KnownText> known,
                                                     const Control& control)
{
    std::map<std::size_t, ByteOffset> found;
    const Origin& origin = text.origin();
    for (std::size_t index = 0; origin.cells && index < known.size(); ++index) {
        if (known[index].fingerprint == origin.cells->uncutFingerprint)
            found[index] = text.size();
    }
    if (!origin.undecoded || known.empty())
        return found;
    const Control quiet{control.stop};
    const std::uint64_t stored = origin.undecoded->stamp().size;
    const bool isUnicode = isPlainUnicode(origin);
    if (isUnicode && origin.terminator.empty())
        return found;
    for (const Attempt& attempt :
         listAttempts(text, isUnicode ? ByteHistogram() : histogramOf(*origin.undecoded, quiet))) {
        std::multimap<ByteOffset, std::size_t> wanted;
        for (std::size_t index = 0; index < known.size(); ++index) {
            const ByteOffset bytes = known[index].bytes;
            // A character takes from one to four bytes, whatever the encoding.
            const bool mayBeWhole =
                attempt.size ? bytes == *attempt.size : bytes * 4 >= stored && bytes <= stored * 3;
            if (!found.contains(index) &&
                (mayBeWhole || (known[index].mayHaveGrown && bytes < attempt.size.value_or(stored))))
                wanted.emplace(bytes, index);
        }
        Fingerprint fingerprint;
        ByteOffset done = 0;
        std::size_t mark = 0;
        const auto compare = [&](std::string_view part) {
            if (done == 0 && part.starts_with(byteOrderMark))
                part.remove_prefix(mark = byteOrderMark.size());
            for (; !wanted.empty() && wanted.begin()->first <= done + part.size();
                 wanted.erase(wanted.begin())) {
                const auto [bytes, index] = *wanted.begin();
                fingerprint.add(part.substr(0, bytes - done));
                part.remove_prefix(bytes - std::exchange(done, bytes));
                if (fingerprint.hex() == known[index].fingerprint)
                    found[index] = placeInText(text, attempt.decoding, mark + bytes, quiet);
            }
            fingerprint.add(part);
            done += part.size();
            return !wanted.empty();
        };
        if (!wanted.empty())
            decodeFile(*origin.undecoded, attempt.decoding, quiet, compare);
    }
    return found;
}

} // namespace rowmend
