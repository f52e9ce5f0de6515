// The costs compare whole records, so many sound fields can outvote one absurd value. The gate checks each
// value of the chosen repair alone, as it will be written. If one fails, the record is held back for review.
#include "engine/heal/proposal/gate.h"

#include "engine/dialect/guesses.h"
#include "engine/dialect/value_shape.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

bool isAdmitted(std::string_view value, std::size_t position, const Span& span)
{
    const ColumnProfile& profile = span.profileAt(position);
    return profile.hasSeen(value) || profile.rules().admits(value, span.syntax().delimiter);
}

// Returns whether the file's spelling says that the letters on either side of a gap are one word.
bool splitsWord(std::string_view before, std::string_view after, const NgramModel& spelling)
{
    const auto isInWord = [](char c) { return isAscii(c) && isLetter(c); };
    const std::string left(std::find_if_not(before.rbegin(), before.rend(), isInWord).base(), before.end());
    const std::string right(after.begin(), std::ranges::find_if_not(after, isInWord));
    return !left.empty() && !right.empty() &&
           spelling.cost(left + right) + threshold::likelierUnspaced < spelling.cost(left + ' ' + right);
}

bool breaksInsideWord(std::string_view value, const NgramModel& spelling)
{
    for (std::size_t end = findLineEnd(value); end < value.size();
         end = findLineEnd(value, skipLineEnd(value, end))) {
        if (splitsWord(value.substr(0, end), value.substr(skipLineEnd(value, end)), spelling))
            return true;
    }
    return false;
}

// A bare delimiter is not punctuation inside a word, nor after a leading number or at the start of a text.
bool hasStrayDelimiter(const Field& field, std::size_t position, const Span& span)
{
    const std::string& delimiter = span.syntax().delimiter;
    const std::string_view value = field.raw;
    const std::size_t first =
        field.quoted || field.escaped || delimiter.empty() ? std::string_view::npos : value.find(delimiter);
    for (auto at = first; at != std::string_view::npos; at = value.find(delimiter, at + 1)) {
        const std::string_view after = value.substr(at + delimiter.size());
        const bool followsField = at == first && (at == 0 || isNumberLike(value.substr(0, at))) &&
                                  !after.empty() && isLetter(after.front());
        if (followsField || splitsWord(value.substr(0, at), after, span.evidence().spelling))
            return !span.profileAt(position).hasSeen(value);
    }
    return false;
}

bool fitsWhenJoined(std::string_view value, std::size_t position, const Span& span, LineBreaks breaks)
{
    const std::string unspaced = joinLines(value, "");
    if (breaks == LineBreaks::Join)
        return isAdmitted(unspaced, position, span);
    const ColumnProfile& profile = span.profileAt(position);
    const std::string spaced = joinLines(value, " ");
    return profile.hasSeen(spaced) || (isAdmitted(spaced, position, span) && !profile.hasSeen(unspaced) &&
                                       !breaksInsideWord(value, span.evidence().spelling));
}

// A retry can write the start or the end of a record twice.
bool repeatsPartOfRecord(const Span& span)
{
    constexpr std::size_t shortest = 3;
    const std::string_view first = span.textOf(span.groups().front());
    const std::string_view last = span.textOf(span.groups().back());
    return span.groups().size() == 2 && std::min(first.size(), last.size()) >= shortest &&
           (first.ends_with(last) || last.starts_with(first));
}

// In a file that was wrapped, a break after a line of full width stands for no space.
bool spacesOutWrap(const Span& span, LineBreaks breaks)
{
    const LineLimit limit = span.evidence().dialect.wrappedAt;
    return limit.isSet() && breaks != LineBreaks::Join && withoutWraps(span.text(), limit) != span.text();
}

} // namespace

bool hasBareBreak(const Field& field)
{
    return !field.quoted && findLineEnd(field.raw) < field.raw.size();
}

std::string joinLines(std::string_view value, std::string_view separator)
{
    std::string joined;
    joined.reserve(value.size());
    forEachLine(value, [&](std::string_view line) {
        if (const std::string_view piece = trimmed(line); !piece.empty())
            joined.append(joined.empty() ? "" : separator).append(piece);
    });
    return joined;
}

bool passesGate(std::span<const Field> fields, const Span& span, LineBreaks breaks)
{
    std::string scratch;
    const bool isJoin = span.hasBareBreaks();
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const std::string_view value = span.parser().value(fields[index], scratch);
        const std::size_t position = index % span.width();
        if (isJoin && hasBareBreak(fields[index]) ? !fitsWhenJoined(value, position, span, breaks)
                                                  : !isAdmitted(value, position, span))
            return false;
        if (span.fields().size() > span.width() && hasStrayDelimiter(fields[index], position, span))
            return false;
    }
    return !isJoin || !(spacesOutWrap(span, breaks) || repeatsPartOfRecord(span));
}

bool joinPassesGate(std::size_t position, const Span& span)
{
    const LineBreaks breaks = span.evidence().options.breaks();
    return fitsWhenJoined(span.fields()[position].raw, position, span, breaks) &&
           !spacesOutWrap(span, breaks) && !repeatsPartOfRecord(span);
}

bool hasMisfitBesideOddLine(const Window& window, std::size_t index, const Scorer& scorer)
{
    const std::span<const LineGroup> groups = window.groups();
    const auto above = std::find_if_not(groups.rend() - static_cast<std::ptrdiff_t>(index), groups.rend(),
                                        std::mem_fn(&LineGroup::blank));
    const auto below = std::ranges::find_if_not(groups.subspan(index + 1), &LineGroup::blank);
    const auto isOdd = [](const LineGroup& group) { return !group.sound && !group.isHeader; };
    const Evidence& evidence = scorer.evidence();
    const Syntax& syntax = evidence.syntax();
    const std::string_view line = window.textOf(groups[index]);
    if (!groups[index].sound || syntax.delimiter.empty() || syntax.closesWithDelimiter ||
        !syntax.terminator.empty())
        return false;
    const auto isMisfit = [&](std::string_view value, std::size_t position) {
        const ColumnProfile& profile = scorer.profileAt(position);
        const ValueRules& rules = profile.rules();
        return !contains(value, syntax.quote) && !profile.hasSeen(value) &&
               (!rules.admits(value, syntax.delimiter) ||
                (position == 0 ? rules.lacksItsStart(value) : rules.looksCutShort(value)));
    };
    if (above != groups.rend() && isOdd(*above) && isMisfit(line.substr(0, line.find(syntax.delimiter)), 0))
        return true;
    if (below == groups.end() || !isOdd(*below))
        return false;
    const Cause* const wrap = evidence.patterns.find(Kind::UnusualBreak);
    return (wrap != nullptr && countCharacters(line) == wrap->width) ||
           isMisfit(afterLast(line, syntax.delimiter), evidence.width() - 1);
}

} // namespace rowmend
