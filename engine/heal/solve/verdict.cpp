// Proposals that yield the same records are one candidate, and their probabilities add up. The likeliest is
// applied if it is decisive, passes the gate and shares no cause with many others. Otherwise it is suggested.
#include "engine/heal/solve/verdict.h"

#include "engine/heal/model/healed_form.h"
#include "engine/heal/proposal/gate.h"
#include "engine/text/utf8.h"

namespace rowmend {
namespace {

constexpr std::size_t mostCandidates = 4;

// Returns the probability that a record which looks whole needs to be delivered unchanged. It is higher with
// free text at the record's edge, because a loose line beside it may then always belong to it.
double safeToLeave(const Span& span)
{
    const auto isText = [&](std::size_t position) { return span.profileAt(position).isFreeText(); };
    return isText(0) || isText(span.width() - 1) ? threshold::decisive : threshold::leaveWholeRecord;
}

// A run of continuation rows can be longer than a window, and so out of its record's reach.
bool continuesNothing(const Span& span)
{
    return span.groups().front().isContinuationRow &&
           (span.groupAbove() == nullptr || span.groupAbove()->isContinuationRow);
}

// Merges the proposals that have the same result.
struct Choice {
    const Proposal* best = nullptr;
    RepairCandidate candidate;
};

RepairCandidate candidateOfProposal(const Proposal& proposal, Span& span, const Window& window)
{
    RepairCandidate candidate = candidateOf(proposal.fields, proposal.kind, span);
    if (proposal.position >= 0)
        candidate.column = span.scorer().columnAt(static_cast<std::size_t>(proposal.position));
    candidate.focus = window.sourceOf(proposal.focus);
    return candidate;
}

// Returns whether two proposals differ only in which column of text has the damage.
bool moveWordsOnly(const Proposal& one, const Proposal& other, const Span& span)
{
    const auto isInText = [&](const Proposal& each) {
        return each.position >= 0 && span.profileAt(static_cast<std::size_t>(each.position)).isFreeText();
    };
    return one.kind == other.kind && one.position != other.position && isInText(one) && isInText(other);
}

std::vector<Choice> rank(Span& span, const Window& window, const Proposals& proposals, double share)
{
    constexpr double negligible = 12;
    const Proposal& best = *std::ranges::min_element(proposals, {}, &Proposal::cost);
    double total = impossible;
    std::vector<std::pair<double, const Proposal*>> sorted;
    for (const Proposal& proposal : proposals) {
        const double cost = moveWordsOnly(best, proposal, span)
                                ? std::lerp(best.cost, proposal.cost, threshold::trustInWording)
                                : proposal.cost;
        total = eitherCost(total, cost);
        sorted.emplace_back(cost, &proposal);
    }
    std::ranges::stable_sort(sorted, {}, [](const auto& entry) { return entry.first; });
    std::vector<Choice> choices;
    for (const auto& [cost, proposal] : sorted) {
        if (cost > total + negligible)
            break;
        Choice choice{proposal, candidateOfProposal(*proposal, span, window)};
        const auto same = [&](const Choice& other) {
            return (other.best->outcome == Outcome::Held) == (proposal->outcome == Outcome::Held) &&
                   other.candidate.records == choice.candidate.records;
        };
        auto found = std::ranges::find_if(choices, same);
        if (found == choices.end())
            found = choices.insert(found, std::move(choice));
        found->candidate.probability += share * std::exp(total - cost);
    }
    std::ranges::stable_sort(choices, std::greater(), [](const Choice& choice) {
        return choice.candidate.probability *
               (choice.best->outcome == Outcome::Held ? std::exp(-heldPenalty) : 1);
    });
    return choices;
}

void holdBack(Decision& decision, HoldReason holdReason)
{
    decision.holdReason = holdReason;
    const bool hopeless = holdReason == HoldReason::BadBytes || holdReason == HoldReason::BrokenOff;
    if (hopeless || decision.state != State::Quarantined)
        decision.state = hopeless ? State::Quarantined : State::ToReview;
    if (holdReason == HoldReason::BadBytes)
        decision.candidates.clear();
    if (hopeless) {
        decision.kind = holdReason == HoldReason::BadBytes ? Kind::WrongEncoding : Kind::CutShort;
        decision.kinds = {decision.kind};
    }
}

// Returns false for a clean record. A record that `isInDoubt` is held back although it looks whole.
bool setKindAndState(Decision& decision, const Proposal& best, KindSet cleaned, bool isInDoubt,
                     const Span& span)
{
    decision.kinds = cleaned;
    decision.kind = best.kind;
    decision.state = best.outcome == Outcome::Held ? State::Quarantined : State::Applied;
    const bool emptiedByCleaning = best.kind == Kind::BlankLine && !cleaned.empty();
    if (best.outcome == Outcome::Unchanged || emptiedByCleaning) {
        isInDoubt |= decision.confidence < safeToLeave(span);
        if (cleaned.empty() && !isInDoubt)
            return false;
        decision.kind = cleaned.empty() ? Kind::SplitRecord : cleaned.foremost();
        decision.candidates.front().kind = decision.kind;
        if (cleaned == KindSet{Kind::Mojibake} && !span.evidence().options.fixMojibake)
            decision.state = State::Noted;
        if (isInDoubt)
            holdBack(decision, HoldReason::Neighbour);
    } else if (best.kind == Kind::RepeatedHeader) {
        decision.kinds = {};
    } else if (best.outcome != Outcome::Held && best.kind != Kind::BlankLine &&
               (decision.confidence < threshold::decisive || best.needsReview)) {
        holdBack(decision, HoldReason::CloseAlternative);
    }
    decision.kinds.add(decision.kind);
    if (best.outcome == Outcome::Records && best.kind != Kind::StrayQuote &&
        best.kind != Kind::ContinuationRow && span.hasBareBreaks())
        decision.kinds.add(Kind::SplitRecord);
    return true;
}

// Holds back a repair whose values do not fit, or that looks too much like the file's other repairs.
void checkRepair(Decision& decision, const Proposal& best, const Span& span,
                 std::vector<Signature>& signatures)
{
    const bool misfit = best.outcome == Outcome::Records && !best.hasPassedGate &&
                        !passesGate(best.fields, span, span.evidence().options.breaks());
    if (misfit) {
        holdBack(decision, HoldReason::ValueDoesNotFit);
        suggestJoinWithoutSpaces(decision, span);
    }
    std::optional<Signature> signature =
        decision.kinds.has(Kind::TruncatedLine) ? std::nullopt : signatureOf(best, span, misfit);
    if (best.outcome != Outcome::Dropped)
        holdForSharedCause(decision, span, signature);
    if (signature)
        signatures.push_back(std::move(*signature));
}

} // namespace

RepairCandidate candidateOf(std::span<const Field> fields, Kind kind, const Span& span)
{
    const std::size_t width = span.width();
    RepairCandidate candidate{
        .kind = kind, .probability = 0, .recordCount = static_cast<Count>(fields.size() / width)};
    std::vector<Field> ordered(fields.empty() || !span.scorer().isReordered() ? 0 : width);
    candidate.records.reserve(fields.empty() ? 0 : span.text().size() + 16);
    for (std::size_t first = 0; first < fields.size(); first += width) {
        for (std::size_t position = 0; position < ordered.size(); ++position)
            ordered[static_cast<std::size_t>(span.scorer().columnAt(position))] = fields[first + position];
        appendHealedRecord(candidate.records, ordered.empty() ? fields.subspan(first, width) : ordered,
                           span.parser());
    }
    return candidate;
}

std::optional<RepairCandidate> asRecord(std::vector<Field> fields, Kind kind, const Evidence& evidence)
{
    if (fields.size() > evidence.width() || !std::ranges::all_of(fields, isValidUtf8, &Field::raw))
        return std::nullopt;
    fields.resize(evidence.width());
    RepairCandidate candidate{.kind = kind, .probability = 0, .recordCount = 1};
    appendHealedRecord(candidate.records, fields, evidence.parser());
    return candidate;
}

bool applyOptions(Decision& decision, const HealOptions& options, bool fitsAsItIs)
{
    if (decision.state != State::Quarantined && decision.kinds.intersects(options.repairsOff)) {
        if (fitsAsItIs)
            return false;
        decision.state = State::Quarantined;
        decision.holdReason = HoldReason::RepairIsOff;
    }
    if (decision.state == State::ToReview && options.acceptSuggestions)
        decision.state = State::Accepted;
    return true;
}

std::optional<Decision> decide(Span& span, const Window& window, const Proposals& proposals, double share,
                               std::vector<Signature>& signatures)
{
    const std::span<const LineGroup> groups = span.groups();
    KindSet cleaned;
    HoldReason holdReason = HoldReason::None;
    for (const LineGroup& group : groups) {
        cleaned.add(group.cleaned);
        holdReason = std::max(holdReason, group.holdReason);
    }
    const bool untouched = cleaned.empty() && holdReason == HoldReason::None;
    const bool isInDoubt =
        span.isOneGroup() &&
        (groups.front().hasInsertedText || continuesNothing(span) ||
         hasMisfitBesideOddLine(window, static_cast<std::size_t>(groups.data() - window.groups().data()),
                                span.scorer()));
    if (proposals.size() == 1 && proposals.front().outcome == Outcome::Unchanged && untouched && !isInDoubt &&
        share >= safeToLeave(span))
        return std::nullopt;

    std::vector<Choice> choices = rank(span, window, proposals, share);
    const Proposal& best = *choices.front().best;
    Decision decision{.range = {groups.front().range.begin, groups.back().range.end},
                      .firstLine = groups.front().firstLine,
                      .lastLine = groups.back().firstLine + groups.back().lines - 1,
                      .confidence = std::min(1.0, choices.front().candidate.probability),
                      .fieldsFound = static_cast<Count>(span.fields().size()),
                      .statedCount = best.statedCount};
    for (Choice& choice : choices) {
        if (choice.best->outcome != Outcome::Held && decision.candidates.size() < mostCandidates)
            decision.candidates.push_back(std::move(choice.candidate));
    }
    if (!setKindAndState(decision, best, cleaned, isInDoubt, span) && holdReason == HoldReason::None)
        return std::nullopt;
    if (holdReason != HoldReason::None)
        holdBack(decision, holdReason);
    else
        checkRepair(decision, best, span, signatures);
    if (decision.kind == Kind::HardWrap)
        decision.detail = std::to_string(span.evidence().dialect.wrappedAt.width);
    else if (decision.detail.empty() && cleaned.has(Kind::WrongEncoding))
        decision.detail = span.evidence().text.origin().encoding.strayEncoding;
    if (best.outcome == Outcome::Dropped && decision.candidates.size() == 1 && !groups.front().blank) {
        if (auto kept = asRecord(span.fields(), decision.kind, span.evidence()))
            decision.candidates.push_back(std::move(*kept));
    }
    const bool fitsAsItIs = span.isSound() && untouched && best.outcome == Outcome::Dropped;
    return applyOptions(decision, span.evidence().options, fitsAsItIs) ? std::optional(std::move(decision))
                                                                       : std::nullopt;
}

} // namespace rowmend
