// Each span of lines that could be one record is an option, with the cost of all the repairs that explain it.
// The options form a lattice over the window's lines. Its cheapest path is the cover, and the sums over all
// its paths give each option's probability. The cheap repairs are asked first, and the costly ones only where
// doubt is left.
#include "engine/heal/solve/cover.h"

#include "engine/heal/solve/gate.h"
#include "engine/heal/solve/verdict.h"

#include <tuple>

namespace rowmend {
namespace {

constexpr std::size_t longestSpan = 256;
constexpr std::size_t mostSurplus = 8; // Delimiters as text, in a record that is split as well.
// Of all such spans from one line. Under a wrong delimiter every line would start hundreds of long ones.
constexpr std::size_t mostCostlyBytes = 24 * kibibyte;

struct Option {
    Candidate candidate;
    bool needsCostlyRepair = false;
    bool isOpenEnd = false;
    bool hasContinuationRows = false;
    double cost = impossible;
    double shownCost = impossible;
};

// Spans of several units that start at `first`, as far as their field counts allow.
void addSpansFrom(std::size_t first, std::span<const Unit> units, const Evidence& evidence,
                  std::vector<Option>& options)
{
    const Syntax& syntax = evidence.syntax();
    const std::size_t wanted =
        evidence.width() - 1 + (syntax.opensWithDelimiter ? 1 : 0) + (syntax.closesWithDelimiter ? 1 : 0);
    std::size_t delimiters = units[first].fromOutside.delimiters;
    bool inQuotes = units[first].fromOutside.endsInQuotes;
    bool onlyQuotedBreaks = true;
    std::size_t costlyBytes = 0;
    bool idle = units[first].idle;
    int sound = units[first].sound ? 1 : 0;
    for (std::size_t last = first + 1; last < std::min(units.size(), first + longestSpan); ++last) {
        const Unit& unit = units[last];
        const Passage& passage = inQuotes ? unit.fromInside : unit.fromOutside;
        onlyQuotedBreaks &= inQuotes;
        sound += unit.sound && !inQuotes ? 1 : 0;
        delimiters += passage.delimiters;
        idle &= unit.idle;
        if (unit.isHeader || units[last - 1].cleaned.has(Kind::TruncatedLine) || sound > 1 ||
            delimiters > wanted + mostSurplus || (evidence.width() == 1 && !onlyQuotedBreaks))
            return;
        inQuotes = passage.endsInQuotes;
        const bool complete =
            delimiters == wanted || (delimiters < wanted && evidence.dialect.omitsTrailingEmpties);
        if (inQuotes || unit.blank || !(delimiters >= wanted || complete || onlyQuotedBreaks || idle))
            continue;
        const bool costly = !complete && !idle && !onlyQuotedBreaks;
        if (costly && costlyBytes > mostCostlyBytes)
            continue;
        costlyBytes += costly ? unit.end - units[first].begin : 0;
        options.push_back({.candidate = {first, last, {}}, .needsCostlyRepair = costly});
    }
}

std::vector<Option> listOptions(const Window& window, const Evidence& evidence)
{
    const std::vector<Unit>& units = window.units();
    std::vector<Option> options;
    options.reserve(units.size() * 3);
    for (std::size_t first = 0; first < units.size(); ++first) {
        options.push_back({.candidate = {first, first, {}}});
        if (!units[first].blank && !units[first].isHeader)
            addSpansFrom(first, units, evidence, options);
        if (!units[first].sound || units[first].isHeader || units[first].isContinuationRow)
            continue;
        const auto below = std::span(units).subspan(first + 1);
        if (const auto rows = std::ranges::find(below, false, &Unit::isContinuationRow) - below.begin();
            rows > 0)
            options.push_back({.candidate = {first, first + static_cast<std::size_t>(rows), {}},
                               .hasContinuationRows = true});
    }
    return options;
}

void ask(Option& option, const Window& window, Span& span, bool costly)
{
    Proposals& proposals = option.candidate.proposals;
    span.moveTo(option.candidate.first, option.candidate.last);
    for (const Repair& repair : option.hasContinuationRows ? continuationRepairs() : allRepairs()) {
        if (repair.costly == costly || (costly && option.needsCostlyRepair))
            repair.propose(span, proposals);
    }
    const double ending = span.evidence().habits.endingCost(window.endingOf(option.candidate.last)) +
                          (span.units().back().breaksAtInsertedText ? prior::strayText : 0);
    option.cost = option.shownCost = impossible;
    for (const Proposal& proposal : proposals) {
        option.cost = eitherCost(option.cost, proposal.cost + ending);
        option.shownCost =
            eitherCost(option.shownCost,
                       proposal.cost + ending + (proposal.outcome == Outcome::Held ? heldHandicap : 0));
    }
}

// Lets the last lines of an open window be the start of a record at no cost. Otherwise the place where the
// window happens to end would vote on the phase of a run of split records.
void addOpenEnds(const Window& window, Span& span, std::vector<Option>& options)
{
    constexpr std::size_t mostStarts = 24;
    const std::size_t last = window.units().size() - 1;
    std::size_t delimiters = 0;
    for (std::size_t first = last; first > 0 && last - first < mostStarts; --first) {
        const Unit& unit = window.units()[first];
        delimiters += unit.fromOutside.delimiters;
        if (unit.sound || delimiters >= span.width())
            break;
        span.moveTo(first, last);
        const std::size_t whole = span.fields().size() - 1;
        const double cost = span.left(whole) + span.generic(whole, whole + 1);
        const auto place = std::ranges::find_if(
            options, [&](const Option& option) { return option.candidate.first > first; });
        options.insert(
            place,
            {.candidate =
                 {first,
                  last,
                  {{.kind = Kind::CutShort, .outcome = Outcome::Held, .cost = cost, .fitsWell = true}}},
             .isOpenEnd = true,
             .cost = cost,
             .shownCost = cost});
    }
}

// Forward and backward sums give each option its share; the best path gives the cover.
std::vector<std::size_t> solve(std::vector<Option>& options, std::size_t unitCount)
{
    std::vector<double> forward(unitCount + 1, impossible);
    std::vector<double> backward(unitCount + 1, impossible);
    std::vector<double> best(unitCount + 1, std::numeric_limits<double>::max());
    std::vector<std::size_t> bestFrom(unitCount);
    forward.front() = backward.back() = best.back() = 0;
    for (const Option& option : options) {
        double& reached = forward[option.candidate.last + 1];
        reached = eitherCost(reached, forward[option.candidate.first] + option.cost);
    }
    for (std::size_t index = options.size(); index-- > 0;) {
        const Option& option = options[index];
        const std::size_t first = option.candidate.first;
        const std::size_t next = option.candidate.last + 1;
        backward[first] = eitherCost(backward[first], option.cost + backward[next]);
        if (option.shownCost + best[next] <= best[first])
            std::tie(best[first], bestFrom[first]) = std::pair(option.shownCost + best[next], index);
    }
    for (Option& option : options)
        option.candidate.share = std::exp(forward.back() - forward[option.candidate.first] - option.cost -
                                          backward[option.candidate.last + 1]);

    std::vector<std::size_t> cover;
    for (std::size_t unit = 0; unit < unitCount; unit = options[cover.back()].candidate.last + 1)
        cover.push_back(bestFrom[unit]);
    return cover;
}

// A record that is split and has delimiters in its text can be read in very many ways. It is worth the search
// only where its lines start and end as a record does, and no other record plainly starts among them.
bool isWorthSearching(const Candidate& candidate, Span& span)
{
    Scorer& scorer = span.scorer();
    const auto fitsAtEdge = [&](std::size_t unit, std::size_t position) {
        span.moveTo(unit, unit);
        const std::vector<Field>& fields = span.fields();
        return fields.size() > 1 &&
               !scorer.fit(position == 0 ? fields.front() : fields.back(), position).misfit();
    };
    const auto mayStandAtEdge = [&](std::size_t unit, std::size_t position) {
        return scorer.profileAt(position).hasSomeText() || fitsAtEdge(unit, position) ||
               span.faults().any() || span.fields().size() == 1;
    };
    if (!mayStandAtEdge(candidate.first, 0) || !mayStandAtEdge(candidate.last, span.width() - 1))
        return false;
    for (std::size_t unit = candidate.first + 1; unit <= candidate.last && scorer.profileAt(0).isNumbered();
         ++unit) {
        if (fitsAtEdge(unit, 0) && span.fields().size() > 2 && span.left(2) < impossible &&
            span.misfits() == 0)
            return false;
    }
    return true;
}

bool isSettled(const Candidate& candidate)
{
    return candidate.share > 0.999 && !candidate.proposals.empty() &&
           std::ranges::min_element(candidate.proposals, {}, &Proposal::cost)->fitsWell;
}

} // namespace

std::vector<Candidate> coverWindow(const Window& window, Span& span)
{
    const std::vector<Unit>& units = window.units();
    std::vector<Option> options = listOptions(window, span.evidence());
    if (window.endsOpen())
        addOpenEnds(window, span, options);

    // Scoring a whole record is wasted unless some other span would take it.
    std::vector<bool> contested(units.size());
    for (std::size_t unit = 0; unit < units.size(); ++unit)
        contested[unit] = units[unit].hasInsertedText || hasMisfitBesideOddLine(window, unit, span.scorer());
    const auto isPlainWhole = [&](const Candidate& candidate) {
        return candidate.first == candidate.last && units[candidate.first].scannedWhole;
    };
    const auto askAll = [&](bool costly, auto wanted) {
        for (Option& option : options) {
            if (isPlainWhole(option.candidate) || option.isOpenEnd || !wanted(option))
                continue;
            ask(option, window, span, costly);
            for (std::size_t unit = option.candidate.first;
                 unit <= option.candidate.last && option.cost < impossible; ++unit)
                contested[unit] = true;
        }
        for (Option& option : options) {
            if (!isPlainWhole(option.candidate))
                continue;
            if (option.candidate.proposals.empty() && contested[option.candidate.first])
                ask(option, window, span, false);
            else if (option.candidate.proposals.empty())
                option.cost = option.shownCost = 0;
        }
    };

    // Most damage is an ordinary split. The costly repairs are asked only about what that leaves open.
    askAll(false, [](const Option& option) { return !option.needsCostlyRepair; });
    std::vector<std::size_t> cover = solve(options, units.size());
    std::vector<std::size_t> openBefore(units.size() + 1);
    for (const std::size_t index : cover) {
        const Candidate& candidate = options[index].candidate;
        const bool open = !isPlainWhole(candidate) && !isSettled(candidate);
        for (std::size_t unit = candidate.first; unit <= candidate.last; ++unit)
            openBefore[unit + 1] = openBefore[unit] + (open ? 1 : 0);
    }
    if (openBefore.back() > 0) {
        askAll(true, [&](const Option& option) {
            const Candidate& candidate = option.candidate;
            return openBefore[candidate.last + 1] > openBefore[candidate.first] &&
                   (!option.needsCostlyRepair || isWorthSearching(candidate, span));
        });
        cover = solve(options, units.size());
    }

    std::vector<Candidate> result;
    result.reserve(cover.size());
    for (const std::size_t index : cover)
        result.push_back(std::move(options[index].candidate));
    return result;
}

} // namespace rowmend
