// Each span of lines that could be one record is an option, with the cost of all the repairs that explain it.
// The options form a lattice over the window's lines. Its cheapest path is the cover, and the sums over all
// its paths give each option's probability. The costly repairs run only where the cheap ones leave doubt.
#include "engine/heal/solve/cover.h"

#include "engine/heal/proposal/gate.h"
#include "engine/heal/repairs/repairs.h"
#include "engine/heal/solve/prose.h"
#include "engine/heal/solve/routine_splits.h"
#include "engine/heal/solve/verdict.h"

#include <tuple>

namespace rowmend {
namespace {

constexpr std::size_t longestSpan = 256;
constexpr std::size_t mostSurplus = 8; // A split record may also hold this many delimiters as text.
// This limits the costly spans from one line. Under a wrong delimiter every line would start hundreds.
constexpr std::size_t mostCostlyBytes = 24 * kibibyte;

struct Option {
    CoverStep step;
    bool needsCostlyRepair = false;
    bool isSettled = false; // It has its proposal and its cost, and no repair runs on it.
    bool hasContinuationRows = false;
    double cost = impossible;
    double shownCost = impossible;
};

// Adds the spans of several groups that start at `first`, as far as their field counts allow.
void addSpansFrom(std::size_t first, std::span<const LineGroup> groups, const Evidence& evidence,
                  std::vector<Option>& options)
{
    const std::size_t wanted = evidence.delimitersInRecord();
    std::size_t delimiters = groups[first].fromOutside.delimiters;
    bool inQuotes = groups[first].fromOutside.endsInQuotes;
    bool onlyQuotedBreaks = true;
    std::size_t costlyBytes = 0;
    bool isPlainText = groups[first].isPlainText;
    int sound = groups[first].sound ? 1 : 0;
    for (std::size_t last = first + 1; last < std::min(groups.size(), first + longestSpan); ++last) {
        const LineGroup& group = groups[last];
        const QuoteTransition& transition = inQuotes ? group.fromInside : group.fromOutside;
        onlyQuotedBreaks &= inQuotes;
        sound += group.sound && !inQuotes ? 1 : 0;
        delimiters += transition.delimiters;
        isPlainText &= group.isPlainText;
        if (group.isHeader || groups[last - 1].cleaned.has(Kind::TruncatedLine) || sound > 1 ||
            delimiters > wanted + mostSurplus || (evidence.width() == 1 && !onlyQuotedBreaks))
            return;
        inQuotes = transition.endsInQuotes;
        const bool complete =
            delimiters == wanted || (delimiters < wanted && evidence.dialect.omitsTrailingEmpties);
        if (inQuotes || group.blank || !(delimiters >= wanted || complete || onlyQuotedBreaks || isPlainText))
            continue;
        const bool costly = !complete && !isPlainText && !onlyQuotedBreaks;
        if (costly && (costlyBytes > mostCostlyBytes || evidence.isMostlyUnreadable))
            continue;
        costlyBytes += costly ? group.end - groups[first].begin : 0;
        options.push_back({.step = {first, last, {}}, .needsCostlyRepair = costly});
    }
}

// No other option overlaps a routine split.
std::vector<Option> listOptions(const Window& window, const Evidence& evidence,
                                const std::vector<bool>& isProse, std::vector<CoverStep> routine)
{
    const std::vector<LineGroup>& groups = window.groups();
    std::vector<Option> options;
    options.reserve(groups.size() * 3);
    auto nextRoutine = routine.begin();
    for (std::size_t first = 0; first < groups.size(); ++first) {
        const std::size_t end = nextRoutine == routine.end() ? groups.size() : nextRoutine->first;
        if (first == end) {
            first = nextRoutine->last;
            options.push_back(
                {.step = std::move(*nextRoutine++), .isSettled = true, .cost = 0, .shownCost = 0});
            continue;
        }
        options.push_back({.step = {first, first, {}}});
        if (!groups[first].blank && !groups[first].isHeader && !isProse[first])
            addSpansFrom(first, std::span(groups).first(end), evidence, options);
        if (!groups[first].sound || groups[first].isHeader || groups[first].isContinuationRow)
            continue;
        const auto below = std::span(groups).subspan(first + 1);
        if (const auto rows = std::ranges::find(below, false, &LineGroup::isContinuationRow) - below.begin();
            rows > 0)
            options.push_back(
                {.step = {first, first + static_cast<std::size_t>(rows), {}}, .hasContinuationRows = true});
    }
    return options;
}

enum class Effort : std::uint8_t { Cheap, Costly };

void runRepairs(Option& option, const Window& window, Span& span, Effort effort)
{
    Proposals& proposals = option.step.proposals;
    span.moveTo(option.step.first, option.step.last);
    const auto propose = [&](std::span<const Repair> repairs) {
        for (const Repair repair : repairs)
            repair(span, proposals);
    };
    const bool hasCells = span.evidence().text.origin().cells.has_value();
    const auto cheap = hasCells ? std::span<const Repair>(cellRepairs) : cheapRepairs;
    if (effort == Effort::Cheap || option.needsCostlyRepair)
        propose(option.hasContinuationRows ? continuationRepairs : cheap);
    if (effort == Effort::Costly && !option.hasContinuationRows && !hasCells)
        propose(span.evidence().isMostlyUnreadable ? std::span<const Repair>(quarantiningRepairs)
                                                   : costlyRepairs);
    const double ending = span.evidence().priors.endingCost(window.endingOf(option.step.last)) +
                          (span.groups().back().breaksAtInsertedText ? prior::strayText : 0);
    option.cost = option.shownCost = impossible;
    for (const Proposal& proposal : proposals) {
        option.cost = eitherCost(option.cost, proposal.cost + ending);
        option.shownCost = eitherCost(
            option.shownCost, proposal.cost + ending + (proposal.outcome == Outcome::Held ? heldPenalty : 0));
    }
}

// Lets the last lines of an open window be the start of a record at no cost. Otherwise the place where the
// window happens to end would vote on the phase of a run of split records.
void addOpenEnds(const Window& window, Span& span, std::vector<Option>& options)
{
    constexpr std::size_t mostStarts = 24;
    const std::size_t last = window.groups().size() - 1;
    std::size_t delimiters = 0;
    for (std::size_t first = last; first > 0 && last - first < mostStarts; --first) {
        const LineGroup& group = window.groups()[first];
        delimiters += group.fromOutside.delimiters;
        if (group.sound || delimiters >= span.width())
            break;
        span.moveTo(first, last);
        const std::size_t whole = span.fields().size() - 1;
        const double cost = span.left(whole) + span.generic(whole, whole + 1);
        const auto place =
            std::ranges::find_if(options, [&](const Option& option) { return option.step.first > first; });
        options.insert(
            place,
            {.step = {first,
                      last,
                      {{.kind = Kind::CutShort, .outcome = Outcome::Held, .cost = cost, .fitsWell = true}}},
             .isSettled = true,
             .cost = cost,
             .shownCost = cost});
    }
}

// Sets each option's share from forward and backward sums, and returns the options on the best path.
std::vector<std::size_t> solve(std::vector<Option>& options, std::size_t groupCount)
{
    std::vector<double> forward(groupCount + 1, impossible);
    std::vector<double> backward(groupCount + 1, impossible);
    std::vector<double> best(groupCount + 1, std::numeric_limits<double>::max());
    std::vector<std::size_t> bestFrom(groupCount);
    forward.front() = backward.back() = best.back() = 0;
    for (const Option& option : options) {
        double& reached = forward[option.step.last + 1];
        reached = eitherCost(reached, forward[option.step.first] + option.cost);
    }
    for (std::size_t index = options.size(); index-- > 0;) {
        const Option& option = options[index];
        const std::size_t first = option.step.first;
        const std::size_t next = option.step.last + 1;
        backward[first] = eitherCost(backward[first], option.cost + backward[next]);
        if (option.shownCost + best[next] <= best[first])
            std::tie(best[first], bestFrom[first]) = std::pair(option.shownCost + best[next], index);
    }
    for (Option& option : options)
        option.step.share = std::exp(forward.back() - forward[option.step.first] - option.cost -
                                     backward[option.step.last + 1]);

    std::vector<std::size_t> cover;
    for (std::size_t group = 0; group < groupCount; group = options[cover.back()].step.last + 1)
        cover.push_back(bestFrom[group]);
    return cover;
}

// A record that is split and has delimiters in its text has very many candidates. The search is worthwhile
// only if its lines start and end as a record does, and no other record plainly starts among them.
bool isWorthSearching(const CoverStep& step, Span& span)
{
    Scorer& scorer = span.scorer();
    const auto fitsAtEdge = [&](std::size_t group, std::size_t position) {
        span.moveTo(group, group);
        const std::vector<Field>& fields = span.fields();
        return fields.size() > 1 &&
               !scorer.fit(position == 0 ? fields.front() : fields.back(), position).misfit();
    };
    const auto mayStandAtEdge = [&](std::size_t group, std::size_t position) {
        return scorer.profileAt(position).hasSomeText() || fitsAtEdge(group, position) ||
               span.faults().any() || span.fields().size() == 1;
    };
    if (!mayStandAtEdge(step.first, 0) || !mayStandAtEdge(step.last, span.width() - 1))
        return false;
    for (std::size_t group = step.first + 1; group <= step.last && scorer.profileAt(0).isNumbered();
         ++group) {
        if (fitsAtEdge(group, 0) && span.fields().size() > 2 && span.left(2) < impossible &&
            span.misfits() == 0)
            return false;
    }
    return true;
}

bool isConfident(const CoverStep& step)
{
    return step.share > 0.999 && !step.proposals.empty() &&
           std::ranges::min_element(step.proposals, {}, &Proposal::cost)->fitsWell;
}

} // namespace

std::vector<CoverStep> coverWindow(const Window& window, Span& span)
{
    const std::vector<LineGroup>& groups = window.groups();
    const std::vector<bool> isProse = findProse(window, span);
    std::vector<Option> options =
        listOptions(window, span.evidence(), isProse, findRoutineSplits(window, span));
    if (window.endsOpen())
        addOpenEnds(window, span, options);

    // Scoring a whole record is wasted unless some other span would take it.
    std::vector<bool> contested(groups.size());
    for (std::size_t group = 0; group < groups.size(); ++group)
        contested[group] =
            groups[group].hasInsertedText || hasMisfitBesideOddLine(window, group, span.scorer());
    const auto isPlainWhole = [&](const CoverStep& step) {
        return step.first == step.last && groups[step.first].scannedWhole;
    };
    const auto runRepairsOnAll = [&](Effort effort, auto wanted) {
        for (Option& option : options) {
            if (isPlainWhole(option.step) || option.isSettled || !wanted(option))
                continue;
            runRepairs(option, window, span, effort);
            for (std::size_t group = option.step.first; group <= option.step.last && option.cost < impossible;
                 ++group)
                contested[group] = true;
        }
        for (Option& option : options) {
            if (!isPlainWhole(option.step))
                continue;
            if (option.step.proposals.empty() && contested[option.step.first])
                runRepairs(option, window, span, Effort::Cheap);
            else if (option.step.proposals.empty())
                option.cost = option.shownCost = 0;
        }
    };

    // Most damage is an ordinary split. The costly repairs run only on what that leaves open.
    runRepairsOnAll(Effort::Cheap, [](const Option& option) { return !option.needsCostlyRepair; });
    std::vector<std::size_t> cover = solve(options, groups.size());
    std::vector<std::size_t> openBefore(groups.size() + 1);
    for (const std::size_t index : cover) {
        const CoverStep& step = options[index].step;
        const bool open = !isPlainWhole(step) && !isConfident(step);
        for (std::size_t group = step.first; group <= step.last; ++group)
            openBefore[group + 1] = openBefore[group] + (open ? 1 : 0);
    }
    if (openBefore.back() > 0) {
        runRepairsOnAll(Effort::Costly, [&](const Option& option) {
            const CoverStep& step = option.step;
            return openBefore[step.last + 1] > openBefore[step.first] && !isProse[step.first] &&
                   (!option.needsCostlyRepair || isWorthSearching(step, span));
        });
        cover = solve(options, groups.size());
    }

    std::vector<CoverStep> result;
    result.reserve(cover.size());
    for (const std::size_t index : cover)
        result.push_back(std::move(options[index].step));
    return result;
}

} // namespace rowmend
