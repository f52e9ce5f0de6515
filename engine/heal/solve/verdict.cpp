// Proposals that give the same records are one reading, and their probabilities add up. The likeliest reading
// is applied if it is decisive, passes the gate and shares no cause with many others. Otherwise it is a
// suggestion.
#include "engine/heal/solve/verdict.h"

#include "engine/heal/healed_form.h"
#include "engine/heal/solve/gate.h"
#include "engine/heal/solve/shared_cause.h"
#include "engine/heal/solve/signature.h"
#include "engine/text/utf8.h"

namespace rowmend {
namespace {

constexpr std::size_t mostReadings = 4;

// How sure a record that looks whole must be to go out as it is. Where free text stands at its edge, a loose
// line beside it is never very unlikely to be its own.
double safeToLeave(const Span& span)
{
    const auto isText = [&](std::size_t position) { return span.scorer().profileAt(position).isFreeText(); };
    return isText(0) || isText(span.width() - 1) ? threshold::decisive : threshold::leaveWholeRecord;
}

// A run of continuation rows can be longer than a window, and so out of its record's reach.
bool continuesNothing(const Span& span)
{
    return span.units().front().isContinuationRow &&
           (span.unitAbove() == nullptr || span.unitAbove()->isContinuationRow);
}

// Proposals that come to the same result.
struct Choice {
    const Proposal* best = nullptr;
    Reading reading;
};

Reading readingOfProposal(const Proposal& proposal, Span& span, const Window& window)
{
    Reading reading = readingOf(proposal.fields, proposal.kind, span);
    if (proposal.position >= 0)
        reading.column = span.scorer().columnAt(static_cast<std::size_t>(proposal.position));
    reading.focus = window.sourceOf(proposal.focus);
    return reading;
}

std::vector<Choice> rank(Span& span, const Window& window, const Proposals& proposals, double share)
{
    constexpr double negligible = 12;
    double total = impossible;
    std::vector<const Proposal*> sorted;
    for (const Proposal& proposal : proposals) {
        total = eitherCost(total, proposal.cost);
        sorted.push_back(&proposal);
    }
    std::ranges::stable_sort(sorted, {}, &Proposal::cost);
    std::vector<Choice> choices;
    for (const Proposal* const proposal : sorted) {
        if (proposal->cost > total + negligible)
            break;
        Choice choice{proposal, readingOfProposal(*proposal, span, window)};
        const auto same = [&](const Choice& other) {
            return (other.best->outcome == Outcome::Held) == (proposal->outcome == Outcome::Held) &&
                   other.reading.records == choice.reading.records;
        };
        auto found = std::ranges::find_if(choices, same);
        if (found == choices.end())
            found = choices.insert(found, std::move(choice));
        found->reading.probability += share * std::exp(total - proposal->cost);
    }
    std::ranges::stable_sort(choices, std::greater(), [](const Choice& choice) {
        return choice.reading.probability *
               (choice.best->outcome == Outcome::Held ? std::exp(-heldHandicap) : 1);
    });
    return choices;
}

void holdBack(Decision& decision, Doubt doubt)
{
    decision.doubt = doubt;
    const bool hopeless = doubt == Doubt::BadBytes || doubt == Doubt::BrokenOff;
    if (hopeless || decision.state != State::Quarantined)
        decision.state = hopeless ? State::Quarantined : State::ToReview;
    if (doubt == Doubt::BadBytes)
        decision.readings.clear();
    if (hopeless) {
        decision.kind = doubt == Doubt::BadBytes ? Kind::WrongEncoding : Kind::CutShort;
        decision.kinds = {decision.kind};
    }
}

// Sets kind and state. Gives false for a clean record. One that `isInDoubt` is held back although it looks
// whole.
bool settle(Decision& decision, const Proposal& best, KindSet cleaned, bool isInDoubt, const Span& span)
{
    decision.kinds = cleaned;
    decision.kind = best.kind;
    decision.state = best.outcome == Outcome::Held ? State::Quarantined : State::Applied;
    const bool emptiedByCleaning = best.kind == Kind::BlankLine && !cleaned.empty();
    if (best.outcome == Outcome::Unchanged || emptiedByCleaning) {
        isInDoubt |= decision.confidence < safeToLeave(span);
        if (cleaned.empty() && !isInDoubt)
            return false;
        decision.kind = cleaned.empty() ? Kind::SplitRecord : cleaned.first();
        decision.readings.front().kind = decision.kind;
        if (cleaned == KindSet{Kind::Mojibake} && !span.evidence().options.fixMojibake)
            decision.state = State::Noted;
        if (isInDoubt)
            holdBack(decision, Doubt::Neighbour);
    } else if (best.kind == Kind::RepeatedHeader) {
        decision.kinds = {};
    } else if (best.outcome != Outcome::Held && best.kind != Kind::BlankLine &&
               (decision.confidence < threshold::decisive || best.needsPerson)) {
        holdBack(decision, Doubt::Rivals);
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
    const bool misfit =
        best.outcome == Outcome::Records && !passesGate(best.fields, span, span.evidence().options.breaks());
    if (misfit) {
        holdBack(decision, Doubt::Misfit);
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

Reading readingOf(std::span<const Field> fields, Kind kind, const Span& span)
{
    const std::size_t width = span.width();
    Reading reading{.kind = kind, .probability = 0, .recordCount = static_cast<Count>(fields.size() / width)};
    std::vector<Field> ordered(fields.empty() ? 0 : width);
    reading.records.reserve(fields.empty() ? 0 : span.text().size() + 16);
    for (std::size_t first = 0; first < fields.size(); first += width) {
        for (std::size_t position = 0; position < width; ++position)
            ordered[static_cast<std::size_t>(span.scorer().columnAt(position))] = fields[first + position];
        appendHealedRecord(reading.records, ordered, span.evidence().parser());
    }
    return reading;
}

std::optional<Reading> asRecord(std::vector<Field> fields, Kind kind, const Evidence& evidence)
{
    if (fields.size() > evidence.width() || !std::ranges::all_of(fields, isValidUtf8, &Field::raw))
        return std::nullopt;
    fields.resize(evidence.width());
    Reading reading{.kind = kind, .probability = 0, .recordCount = 1};
    appendHealedRecord(reading.records, fields, evidence.parser());
    return reading;
}

bool applyOptions(Decision& decision, const HealOptions& options, bool fitsAsItIs)
{
    if (decision.state != State::Quarantined && decision.kinds.intersects(options.repairsOff)) {
        if (fitsAsItIs)
            return false;
        decision.state = State::Quarantined;
        decision.doubt = Doubt::RepairIsOff;
    }
    if (decision.state == State::ToReview && options.acceptSuggestions)
        decision.state = State::Accepted;
    return true;
}

std::optional<Decision> decide(Span& span, const Window& window, const Proposals& proposals, double share,
                               std::vector<Signature>& signatures)
{
    const std::span<const Unit> units = span.units();
    KindSet cleaned;
    Doubt doubt = Doubt::None;
    for (const Unit& unit : units) {
        cleaned.add(unit.cleaned);
        doubt = std::max(doubt, unit.doubt);
    }
    const bool untouched = cleaned.empty() && doubt == Doubt::None;
    const bool isInDoubt =
        span.isOneUnit() &&
        (units.front().hasInsertedText || continuesNothing(span) ||
         hasMisfitBesideOddLine(window, static_cast<std::size_t>(units.data() - window.units().data()),
                                span.scorer()));
    if (proposals.size() == 1 && proposals.front().outcome == Outcome::Unchanged && untouched && !isInDoubt &&
        share >= safeToLeave(span))
        return std::nullopt;

    std::vector<Choice> choices = rank(span, window, proposals, share);
    const Proposal& best = *choices.front().best;
    Decision decision{.range = {units.front().range.begin, units.back().range.end},
                      .firstLine = units.front().firstLine,
                      .lastLine = units.back().firstLine + units.back().lines - 1,
                      .confidence = std::min(1.0, choices.front().reading.probability),
                      .fieldsFound = static_cast<Count>(span.fields().size()),
                      .statedCount = best.statedCount};
    for (Choice& choice : choices) {
        if (choice.best->outcome != Outcome::Held && decision.readings.size() < mostReadings)
            decision.readings.push_back(std::move(choice.reading));
    }
    if (!settle(decision, best, cleaned, isInDoubt, span) && doubt == Doubt::None)
        return std::nullopt;
    if (doubt != Doubt::None)
        holdBack(decision, doubt);
    else
        checkRepair(decision, best, span, signatures);
    if (decision.kind == Kind::HardWrap)
        decision.detail = std::to_string(span.evidence().dialect.wrappedAt.width);
    else if (decision.detail.empty() && cleaned.has(Kind::WrongEncoding))
        decision.detail = span.evidence().text.origin().encoding.strayEncoding;
    if (best.outcome == Outcome::Dropped && decision.readings.size() == 1 && !units.front().blank) {
        if (auto kept = asRecord(span.fields(), decision.kind, span.evidence()))
            decision.readings.push_back(std::move(*kept));
    }
    const bool fitsAsItIs = span.isSound() && untouched && best.outcome == Outcome::Dropped;
    return applyOptions(decision, span.evidence().options, fitsAsItIs) ? std::optional(std::move(decision))
                                                                       : std::nullopt;
}

} // namespace rowmend
