// A write broke off, and the retry put the whole record straight behind what had been written.
#include "engine/heal/repairs/helpers.h"

namespace rowmend {

std::optional<std::size_t> findRetry(std::string_view line, const Evidence& evidence)
{
    constexpr std::size_t longestLine = 64 * kibibyte;
    constexpr int mostTries = 16;
    int tries = 0;
    for (std::size_t at = line.size() > longestLine ? 0 : line.size() / 2; at > 0 && tries < mostTries;
         --at) {
        if (line[at] != line.front() || !line.substr(at).starts_with(line.substr(0, at)))
            continue;
        ++tries;
        const StrictRecord record = evidence.parser().parse(line.substr(at));
        if (record.valid() && record.fields == evidence.width() && at + record.end == line.size())
            return at;
    }
    return std::nullopt;
}

void proposeTornWrite(Span& span, Proposals& proposals)
{
    const bool isTooLong = span.fields().size() > span.width() || span.faults().any();
    if (!span.standsAlone() || span.groups().front().scannedWhole || !(isTooLong || span.isSound()))
        return;
    const std::optional<std::size_t> retry = findRetry(span.text(), span.evidence());
    if (!retry)
        return;
    Proposal proposal{.kind = Kind::TornWrite, .focus = span.text().substr(0, *retry), .needsReview = true};
    span.parser().parse(span.text().substr(*retry), &proposal.fields);
    // Inside the first value, a repeat is chance unless only the retry has the length that all others have.
    const std::size_t usualLength = span.evidence().traits().firstLength;
    const std::string_view delimiter = span.syntax().delimiter;
    if (span.isSound() && (usualLength == 0 || span.text().find(delimiter) != *retry + usualLength))
        return;
    if (std::ranges::none_of(proposal.focus, [](char c) { return isLetter(c) || isDigit(c); }))
        return;
    proposal.cost = span.scorer().prior(Kind::TornWrite, prior::tornWrite) +
                    costOfRecords(span.scorer(), proposal.fields);
    proposals.push_back(std::move(proposal));
}

// A logger wrote its time stamp before a record.
void proposeStampedRecord(Span& span, Proposals& proposals)
{
    const auto& forms = span.evidence().traits().forms;
    const std::size_t stamp = forms != nullptr && span.isSound() ? forms->stampLength(span.text()) : 0;
    if (stamp == 0 || span.evidence().isOff(Kind::TornWrite))
        return;
    Proposal proposal{.kind = Kind::TornWrite,
                      .cost = span.left(span.width()) - prior::outweighsWholeRecord,
                      .focus = span.text().substr(0, stamp),
                      .needsReview = true,
                      .fitsWell = true};
    span.parser().split(span.text().substr(stamp), proposal.fields);
    if (proposal.fields.size() == span.width())
        proposals.push_back(std::move(proposal));
}

// Another program wrote into the line without adding a field.
void proposeSpoiltNumber(Span& span, Proposals& proposals)
{
    const auto& forms = span.evidence().traits().forms;
    const auto position =
        forms != nullptr && span.isSound() ? forms->findSpoiltNumber(span.fields()) : std::nullopt;
    if (position && !span.evidence().isOff(Kind::TornWrite))
        proposals.push_back({.kind = Kind::TornWrite,
                             .outcome = Outcome::Held,
                             .cost = span.left(span.width()) - prior::outweighsWholeRecord,
                             .position = static_cast<int>(*position),
                             .fitsWell = true});
}

} // namespace rowmend
