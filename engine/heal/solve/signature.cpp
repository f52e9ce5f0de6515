// A signature keeps what two repairs could have in common: where a join's line ends and after which words, or
// what the surplus field holds. It also says whether the file's own values support the repair.
#include "engine/heal/solve/verdict.h"

#include "engine/heal/proposal/gate.h"
#include "engine/text/lines.h"

namespace rowmend {
namespace {

constexpr std::size_t longestWords = 120;

std::string foldedEnd(std::string_view text)
{
    return foldNumbers(text.substr(text.size() - std::min(text.size(), longestWords)));
}

std::string_view ifShort(std::string_view text)
{
    return text.size() <= longestWords ? text : "";
}

void describeJoin(Signature& signature, const Proposal& best, const Span& span)
{
    const std::string_view text = span.text();
    const std::string_view firstLine = text.substr(0, findLineEnd(text));
    signature.width = countCharacters(firstLine);
    const auto isLoose = [](const LineGroup& group) { return group.isPlainText && !group.blank; };
    if (const auto loose = std::find_if(span.groups().rbegin(), span.groups().rend(), isLoose).base();
        loose != span.groups().begin()) {
        const std::string_view lines = span.textOf(*std::prev(loose));
        signature.looseLine = foldedEnd(lines.substr(lines.find_last_of("\r\n") + 1));
    }
    // A split record's position is that of its first break.
    const int searchFrom = best.kind == Kind::SplitRecord ? best.position : 0;
    const auto broken = std::find_if(best.fields.begin() + searchFrom, best.fields.end(), hasBareBreak);
    if (broken == best.fields.end())
        return;
    signature.words = foldedEnd(broken->raw.substr(0, findLineEnd(broken->raw)));
    const auto position = static_cast<std::size_t>(broken - best.fields.begin()) % span.width();
    signature.isCorroborated =
        !span.evidence().learntFromRepairs && span.profileAt(position).hasSeen(joinLines(broken->raw, " "));
}

void describeSurplus(Signature& signature, const Proposal& best, const Span& span)
{
    if (best.kind == Kind::GluedRecords)
        return;
    if (!signature.hasRecord) {
        const std::string_view last = span.fields().back().raw;
        signature.words = span.profileAt(span.width() - 1).hasSeen(last) ? "" : ifShort(last);
        return;
    }
    const std::string& delimiter = span.syntax().delimiter;
    const auto position = static_cast<std::size_t>(best.position);
    const std::string_view value = best.fields[position].raw;
    const std::string_view surplus = afterLast(value, delimiter);
    const ColumnProfile& profile = span.profileAt(position);
    signature.words = ifShort(surplus);
    signature.isCorroborated = contains(value, delimiter + ' ') ||
                               (profile.hasSeen(value) && !span.evidence().learntFromRepairs) ||
                               (profile.rules().hasNumbersWithCommas() && !signature.misfit);
}

void describeDeficit(Signature& signature, const Proposal& best, const Span& span)
{
    // Nearly every single digit is a known value.
    const auto isKnown = [&](std::size_t position) {
        return span.profileAt(position).hasSeen(best.fields[position].raw) &&
               best.fields[position].raw.size() > 1;
    };
    const auto position = static_cast<std::size_t>(best.position);
    signature.isCorroborated =
        signature.hasRecord && (span.faults().any() || (isKnown(position) && isKnown(position + 1)));
}

std::optional<RepairFamily> familyOf(const Proposal& best, const Span& span)
{
    switch (best.kind) {
    case Kind::SplitRecord:
    case Kind::StrayText: return RepairFamily::Join;
    case Kind::ExtraDelimiter: return span.hasBareBreaks() ? RepairFamily::Join : RepairFamily::Surplus;
    case Kind::GluedRecords:
    case Kind::TooManyFields: return RepairFamily::Surplus;
    case Kind::LostDelimiter:
    case Kind::MissingField:
    case Kind::CutShort:
        return span.fields().size() + 1 == span.width() && best.outcome != Outcome::Unchanged &&
                       (best.position >= 0 || best.outcome == Outcome::Held)
                   ? std::optional(RepairFamily::Deficit)
                   : std::nullopt;
    default: return std::nullopt;
    }
}

} // namespace

std::optional<Signature> signatureOf(const Proposal& best, const Span& span, bool misfit)
{
    const std::optional<RepairFamily> family = familyOf(best, span);
    if (!family)
        return std::nullopt;
    const LineGroup& last = span.groups().back();
    Signature signature{.family = *family,
                        .firstLine = span.groups().front().firstLine,
                        .lastLine = last.firstLine + last.lines - 1,
                        .column = best.position,
                        .hasRecord = best.outcome == Outcome::Records,
                        .misfit = misfit,
                        .endsTable =
                            std::cmp_equal(best.position + 1, span.width()) && span.onlyBlanksFollow()};
    switch (*family) {
    case RepairFamily::Join: describeJoin(signature, best, span); break;
    case RepairFamily::Surplus: describeSurplus(signature, best, span); break;
    case RepairFamily::Deficit: describeDeficit(signature, best, span); break;
    }
    return signature;
}

} // namespace rowmend
