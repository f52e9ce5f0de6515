#include "engine/heal/scan/vector_scan.h"

#include <bit>

// Highway compiles this file once for each instruction set and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/heal/scan/vector_scan.cpp"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace rowmend::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Bits = std::uint64_t;

constexpr std::size_t blockBytes = 64;

// Each mask has one bit for each byte of a block, the first byte lowest.
struct Masks {
    Bits delimiter = 0;
    Bits feed = 0;
    Bits carriage = 0;
    Bits quote = 0;
    Bits escape = 0;
    Bits odd = 0; // It marks NUL, both forms of Ctrl-Z, and all bytes beyond ASCII.
};

struct Marks {
    std::int8_t delimiter;
    std::int8_t quote;
    std::int8_t escape;
};

HWY_INLINE Masks classify(const char* block, const Marks& marks)
{
    const hn::CappedTag<std::int8_t, blockBytes> tag;
    Masks masks;
    for (std::size_t at = 0; at < blockBytes; at += hn::Lanes(tag)) {
        const auto bytes = hn::LoadU(tag, reinterpret_cast<const std::int8_t*>(block + at));
        const auto bits = [&](auto mask) HWY_ATTR {
            Bits word = 0;
            hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&word));
            return word << at;
        };
        const auto equal = [&](std::int8_t c) HWY_ATTR { return hn::Eq(bytes, hn::Set(tag, c)); };
        masks.delimiter |= bits(equal(marks.delimiter));
        masks.feed |= bits(equal('\n'));
        masks.carriage |= bits(equal('\r'));
        masks.odd |= bits(hn::Or(hn::Lt(bytes, hn::Set(tag, 1)), hn::Or(equal(0x1A), equal(0x1C))));
        if (marks.quote != 0)
            masks.quote |= bits(equal(marks.quote));
        if (marks.escape != 0)
            masks.escape |= bits(equal(marks.escape));
    }
    return masks;
}

// Each bit becomes the parity of the bits up to it: set from an opening quote to just before its closing one.
HWY_INLINE Bits runningParity(Bits bits)
{
    for (unsigned shift = 1; shift < blockBytes; shift *= 2)
        bits ^= bits << shift;
    return bits;
}

// Carries the state after the last byte of one block into the next block.
struct Carry {
    Bits inside = 0; // It is all ones or all zeros.
    Bits fieldStart = 1;
    Bits closed = 0;
    Bits carriage = 0;
};

// Returns the bytes that only the reference scanner can judge, and takes quoted delimiters out of the masks.
HWY_INLINE Bits findIrregularBytes(Masks& masks, Carry& carry, bool doublesQuotes)
{
    Bits irregular = masks.escape | (((masks.carriage << 1U) | carry.carriage) & ~masks.feed);
    carry.carriage = masks.carriage >> 63U;
    const Bits boundary = masks.delimiter | masks.feed;
    if ((masks.quote | carry.inside | carry.closed) != 0) {
        const Bits inside = runningParity(masks.quote) ^ carry.inside;
        const Bits opening = masks.quote & inside;
        const Bits closing = masks.quote & ~inside;
        const Bits afterClosing = (closing << 1U) | carry.closed;
        const Bits doubled = doublesQuotes ? opening & afterClosing : 0;
        irregular |= opening & ~((boundary << 1U) | carry.fieldStart | doubled);
        irregular |= afterClosing & ~(boundary | masks.carriage | doubled);
        irregular |= inside & (masks.feed | masks.carriage);
        masks.delimiter &= ~inside;
        carry.inside = Bits{0} - (inside >> 63U);
        carry.closed = closing >> 63U;
    }
    carry.fieldStart = boundary >> 63U;
    return irregular;
}

} // namespace

Skipped skipOnTarget(std::string_view text, std::size_t stop,
                     const RecordCheck& check) // NOLINT(misc-use-internal-linkage)
{
    const Syntax& syntax = check.parser().syntax();
    const Marks marks{static_cast<std::int8_t>(syntax.delimiter.empty() ? '\n' : syntax.delimiter.front()),
                      static_cast<std::int8_t>(syntax.quote), static_cast<std::int8_t>(syntax.escape)};
    const std::size_t wanted = check.width() - (syntax.closesWithDelimiter ? 0 : 1);
    const bool doublesQuotes = syntax.doublesQuotes;
    const bool closes = syntax.closesWithDelimiter;
    const LineWatch& watch = check.watch();

    Skipped skipped;
    Carry carry;
    std::size_t delimiters = 0;
    Bits odd = 0;
    Bits quotes = 0;
    for (std::size_t block = 0; block + blockBytes <= text.size(); block += blockBytes) {
        Masks masks = classify(text.data() + block, marks);
        const Bits irregular = findIrregularBytes(masks, carry, doublesQuotes);
        masks.delimiter &= ~masks.feed;
        for (Bits feeds = masks.feed; feeds != 0; feeds &= feeds - 1) {
            const Bits upToFeed = feeds ^ (feeds - 1);
            const std::size_t feed = block + static_cast<std::size_t>(std::countr_zero(feeds));
            delimiters += static_cast<std::size_t>(std::popcount(masks.delimiter & upToFeed));
            if ((irregular & upToFeed) != 0 || delimiters != wanted)
                return skipped;
            std::string_view line(text.data() + skipped.bytes, feed - skipped.bytes);
            if (line.ends_with('\r'))
                line.remove_suffix(1);
            if ((closes && !line.ends_with(static_cast<char>(marks.delimiter))) || watch.isSuspect(line) ||
                ((odd | (masks.odd & upToFeed)) != 0 && hasOddBytes(line)))
                return skipped;
            skipped = {feed + 1, skipped.bytes, skipped.records + 1,
                       (quotes | (masks.quote & upToFeed)) != 0};
            if (skipped.bytes >= stop)
                return skipped;
            masks.delimiter &= ~upToFeed;
            masks.odd &= ~upToFeed;
            delimiters = 0;
            odd = 0;
        }
        if (irregular != 0)
            return skipped;
        delimiters += static_cast<std::size_t>(std::popcount(masks.delimiter));
        odd |= masks.odd;
        quotes |= masks.quote;
    }
    return skipped;
}

} // namespace rowmend::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace rowmend {

HWY_EXPORT(skipOnTarget);

Skipped skipWholeRecords(std::string_view text, std::size_t stop, const RecordCheck& check)
{
    const Syntax& syntax = check.parser().syntax();
    if (syntax.delimiter.size() > 1 || syntax.opensWithDelimiter || !syntax.terminator.empty() ||
        std::endian::native != std::endian::little)
        return {};
    return HWY_DYNAMIC_DISPATCH(skipOnTarget)(text, stop, check);
}

} // namespace rowmend
#endif
