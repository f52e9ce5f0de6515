// The whole records of the sample give each column's profile. The sample's odd lines are then solved several
// times, and each round's repairs set the next round's priors. If few records are whole, the repaired ones
// add to the profiles too.
#include "engine/heal/learn/learn.h"

#include "engine/dialect/guesses.h"
#include "engine/dialect/sections.h"
#include "engine/heal/learn/first_joins.h"
#include "engine/heal/learn/outliers.h"
#include "engine/heal/learn/profiling.h"
#include "engine/heal/model/healed_form.h"
#include "engine/heal/profile/sum_rows.h"
#include "engine/heal/solve/region_solver.h"
#include "engine/text/utf8.h"

namespace rowmend {
namespace {

// If most records have a bare delimiter in one column, returns those records repaired, in healed form.
std::string mendSplitColumn(const Evidence& evidence, const Sample& sample)
{
    const std::vector<std::string_view> rows(sample.oneTooLong.begin(), sample.oneTooLong.end());
    const auto column =
        rows.size() > sample.records.size() ? findSplitColumn(rows, evidence.parser()) : std::nullopt;
    std::string healed;
    std::vector<Field> fields;
    for (const std::string_view row : std::span(rows).first(column ? rows.size() : 0)) {
        evidence.parser().split(row, fields);
        if (fields.size() != evidence.width() + 1 || !isValidUtf8(row))
            continue;
        const auto left = fields.begin() + static_cast<std::ptrdiff_t>(*column);
        const auto right = std::next(left);
        if (left->quoted || right->quoted)
            continue;
        *left = {{left->raw.data(), right->raw.data() + right->raw.size()},
                 false,
                 left->escaped || right->escaped};
        fields.erase(right);
        appendHealedRecord(healed, fields, evidence.parser());
    }
    return healed;
}

struct Trial {
    DamagePriors priors;
    std::string healed; // It holds the records of the confident decisions.
    std::size_t decisions = 0;
    std::size_t quarantined = 0;

    bool isMostlyQuarantined() const
    {
        return quarantined >= threshold::linesForUnreadable &&
               static_cast<double>(quarantined) >=
                   threshold::unreadableShare * static_cast<double>(decisions);
    }
};

void tally(const Solution& solution, Trial& trial)
{
    trial.priors.countRecords(
        static_cast<double>(solution.cleanRecords + static_cast<Count>(solution.decisions.size())));
    for (const Decision& decision : solution.decisions) {
        trial.priors.count(decision);
        trial.decisions += decision.kind == Kind::BlankLine || decision.kind == Kind::RepeatedHeader ? 0 : 1;
        trial.quarantined += decision.state == State::Quarantined ? 1 : 0;
        if (decision.state == State::Applied || decision.state == State::Noted)
            trial.healed += decision.candidates.front().records;
    }
}

// If it `mayGiveUp`, it stops once the trial is mostly quarantined.
Trial solveSample(const Evidence& evidence, std::span<const ByteRange> ranges, bool mayGiveUp,
                  const Control& control)
{
    constexpr std::size_t enoughDecisions = 600;
    constexpr std::size_t step = 32 * kibibyte;
    Trial trial{.priors = evidence.priors};
    trial.priors.forgetDamage();
    RecordReader reader = evidence.bodyReader();
    RegionSolver solver(evidence);
    const auto wantsMore = [&](std::size_t quota) {
        return trial.decisions < quota && !(mayGiveUp && trial.isMostlyQuarantined());
    };
    const auto solve = [&](Region& region, bool mayGrow, std::size_t quota) {
        for (bool more = !region.section->drifted(); more && wantsMore(quota);) {
            Solution solution;
            more = solver.solveSome(region, mayGrow, solution);
            tally(solution, trial);
        }
    };
    // A run of split records also adds up when it is joined out of phase. Until the columns are known, only
    // the start of the body shows where a record begins.
    for (const ByteRange& range : evidence.isThin ? ranges.first(1) : ranges) {
        RegionPlanner planner(evidence.text, evidence.dialect, evidence.check, evidence.headers,
                              {range.begin, 0});
        reader.seek(range.begin, range.size());
        const std::size_t quota =
            trial.decisions + (enoughDecisions / (&range == ranges.data() ? 1 : ranges.size()));
        while (reader.offset() < range.end && wantsMore(quota)) {
            control.throwIfStopped();
            const ChunkScan scan = scanChunk(reader, std::min(range.end, reader.offset() + step),
                                             evidence.check, evidence.headers, true);
            trial.priors.countRecords(static_cast<double>(scan.wholeRecords));
            planner.add(scan);
            if (reader.offset() >= range.end)
                planner.finish();
            for (Region& region : planner.takeClosed())
                solve(region, false, 2 * quota);
            if (planner.open())
                solve(*planner.open(), true, quota);
        }
    }
    return trial;
}

} // namespace

std::unique_ptr<Evidence> learnEvidence(const Text& text, const Dialect& dialect, const HealOptions& options,
                                        const Tuning& tuning, const Control& control)
{
    const FileSection* const section =
        dialect.section == 0 ? nullptr : &dialect.sections.at(dialect.section - 1);
    std::vector<ByteRange> ranges =
        section != nullptr ? textOfSection(text, *section)->sampleRanges() : text.sampleRanges();
    const bool wholeText = ranges.size() == 1;
    const auto inBody = [&](ByteOffset at) {
        return std::clamp(at + (section != nullptr ? section->begin.offset : 0), dialect.body.offset,
                          dialect.bodyEnd(text.size()));
    };
    for (ByteRange& range : ranges)
        range = {inBody(range.begin), inBody(range.end)};

    // What the user turns off or accepts must not change what is learnt about the file.
    const HealOptions neutral{.dialect = options.dialect,
                              .lineBreaks = options.breaks() == LineBreaks::Join ? LineBreaks::Join
                                                                                 : LineBreaks::Space};
    const Evidence unprofiled(text, dialect, neutral, {});
    const Sample sample = collectSample(unprofiled, ranges);
    RecordTraits traits = traitsOf(unprofiled, sample.records);
    if (RecordReader reader = unprofiled.bodyReader(); wholeText && options.dialect.detectsMargins) {
        reader.seek(ranges.front().begin, ranges.front().size());
        traits.sumRows = findSumRows(reader, ranges.front().end, unprofiled.parser(), dialect.width());
    }
    auto evidence = std::make_unique<Evidence>(text, dialect, neutral, traits);
    evidence->sampleIsWholeText = wholeText;
    evidence->allowsRoutineSplits = tuning.allowsRoutineSplits;
    evidence->priors = sample.priors;
    learnProfiles(*evidence, sample, mendSplitColumn(*evidence, sample), tuning.threads);

    constexpr std::size_t plentyWhole = 12;
    const bool fewWhole = sample.records.size() * 2 < sample.oddLines ||
                          (sample.records.size() < plentyWhole && sample.records.size() < sample.oddLines);
    evidence->learntFromRepairs = fewWhole;
    const bool isAllSplit = evidence->isThin && sample.oddLines >= 2 * threshold::valuesForRule;
    if (isAllSplit)
        learnProfiles(*evidence, sample, withoutOutliers(joinInPhase(*evidence), dialect.width()),
                      tuning.threads);
    const bool isMostlyOdd =
        static_cast<double>(sample.oddLines) >=
        threshold::unreadableShare * static_cast<double>(sample.oddLines + sample.records.size());
    const int rounds = fewWhole ? 3 : 2;
    for (int round = 0; round < rounds && sample.oddLines > 1; ++round) {
        const bool mayGiveUp = isMostlyOdd && !evidence->isThin;
        const Trial trial = solveSample(*evidence, ranges, mayGiveUp, control);
        evidence->isMostlyUnreadable = mayGiveUp && trial.isMostlyQuarantined();
        evidence->priors = trial.priors;
        if (fewWhole && round + 1 < rounds)
            learnProfiles(*evidence, sample, withoutOutliers(trial.healed, dialect.width()), tuning.threads);
    }
    evidence->isPhaseInDoubt = isAllSplit && hasTwoPhases(*evidence);
    evidence->options = options;
    return evidence;
}

} // namespace rowmend
