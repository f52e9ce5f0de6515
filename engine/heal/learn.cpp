// The whole records of the sample give each column's profile. The sample's odd lines are then solved several
// times, and each round's repairs set the next round's priors. If few records are whole, the repaired ones
// add to the profiles too.
#include "engine/heal/learn.h"

#include "engine/base/parallel.h"
#include "engine/dialect/decoration.h"
#include "engine/dialect/guesses.h"
#include "engine/dialect/sections.h"
#include "engine/heal/first_joins.h"
#include "engine/heal/model/healed_form.h"
#include "engine/heal/profile/outliers.h"
#include "engine/heal/profile/sum_rows.h"
#include "engine/heal/solve/region_solver.h"
#include "engine/text/utf8.h"

namespace rowmend {
namespace {

// A loose line, which has no delimiter, may be the rest of the first or last value of the record beside it.
struct SampleRecord {
    std::string text;
    bool whole = false;
    std::string above; // `above` and `below` hold the loose lines, joined by spaces.
    std::string below;
    bool followsOddLine = false;
    bool precedesOddLine = false;
};

struct Sample {
    std::vector<SampleRecord> records;
    std::vector<std::string> oneTooLong; // These valid lines have one field too many.
    std::size_t oddLines = 0;
    bool startsLoose = false;
    bool endsLoose = false;
    DamagePriors priors;
};

Sample collectSample(const Evidence& evidence, std::span<const ByteRange> ranges)
{
    Sample found;
    RecordReader reader = evidence.bodyReader();
    for (const ByteRange& range : ranges) {
        reader.seek(range.begin, range.size());
        std::string looseText;
        bool afterRecord = false;
        bool afterOddLine = false;
        bool underOtherHeader = false;
        while (reader.offset() < range.end) {
            const Item item = reader.next();
            if (item.verdict != Verdict::Whole) {
                const HeaderLikeness likeness = evidence.headers.likeness(item.content);
                if (likeness != HeaderLikeness::None)
                    underOtherHeader =
                        likeness == HeaderLikeness::Reordered ||
                        (likeness == HeaderLikeness::Drifted && item.verdict == Verdict::Suspect);
                if (likeness != HeaderLikeness::None || isBlankLine(item.content))
                    continue;
            }
            const bool loose =
                item.verdict == Verdict::Odd && !contains(item.content, evidence.syntax().delimiter);
            const bool ragged = evidence.dialect.omitsTrailingEmpties && item.verdict == Verdict::Odd &&
                                !loose &&
                                countOf(item.content, evidence.syntax().delimiter) < evidence.width();
            const bool record = (item.verdict == Verdict::Whole || ragged) && !underOtherHeader;
            constexpr std::size_t enoughText = 2000;
            if (loose && looseText.size() < enoughText)
                looseText.append(looseText.empty() ? "" : " ").append(item.content.substr(0, enoughText));
            if (loose && afterRecord)
                found.records.back().below = looseText;
            found.startsLoose |= loose && found.records.empty() && found.oddLines == 0;
            found.endsLoose = loose;
            if (record) {
                found.records.push_back({std::string(item.content), !ragged, looseText, {}, afterOddLine});
                if (!item.ending.empty())
                    found.priors.countEnding(item.ending);
            }
            if (item.verdict == Verdict::Odd && !loose && !underOtherHeader &&
                evidence.parser().parse(item.content).fields == evidence.width() + 1)
                found.oneTooLong.emplace_back(item.content);
            afterOddLine = item.verdict == Verdict::Odd && !record && !loose;
            if (afterOddLine && afterRecord)
                found.records.back().precedesOddLine = true;
            found.oddLines += record ? 0 : 1;
            afterRecord = record || (afterRecord && loose);
            if (!loose)
                looseText.clear();
        }
    }
    return found;
}

// Returns 0 unless nearly all first fields have one length.
std::size_t usualFirstLength(std::span<const SampleRecord> records, std::string_view delimiter)
{
    constexpr std::size_t shortest = 6;
    constexpr std::size_t longest = 64;
    std::array<std::size_t, longest + 1> counts{};
    for (const SampleRecord& record : records)
        ++counts.at(std::min(record.text.find(delimiter), longest));
    const auto usual = static_cast<std::size_t>(std::ranges::max_element(counts) - counts.begin());
    // Each other length is a line for the solver, so a large file must have next to none.
    const std::size_t others = records.size() - counts.at(usual);
    const bool isSteady =
        counts.at(usual) >= threshold::valuesForRule && others <= 2 + (records.size() / 500);
    return isSteady && usual >= shortest && usual < longest ? usual : 0;
}

// Returns 0 if many records mention totals, because that is then the table's subject.
std::size_t countTotalLabels(std::span<const SampleRecord> records, const FieldParser& parser)
{
    constexpr std::size_t labelBytes = 80;
    std::vector<std::string_view> candidates;
    for (const SampleRecord& record : records) {
        if (hasTotalWord(std::string_view(record.text).substr(0, labelBytes)))
            candidates.push_back(record.text);
    }
    if (candidates.size() * 3 > records.size())
        return 0;
    return static_cast<std::size_t>(std::ranges::count_if(candidates, [&](std::string_view text) {
        const std::vector<std::string> cells = parser.values(text);
        return std::ranges::any_of(cells, isLongerTotalLabel) &&
               (std::ranges::any_of(cells, &std::string::empty) || text.data() == records.back().text.data());
    }));
}

// Returns null unless some record of the sample is suspect, so that other files' lines need no splitting.
std::shared_ptr<const ColumnForms> findColumnForms(const Evidence& evidence,
                                                   std::span<const SampleRecord> records)
{
    constexpr std::size_t enoughFields = 40'000;
    if (records.size() < threshold::valuesForRule || evidence.width() < 2)
        return nullptr;
    std::vector<std::string_view> lines;
    const std::size_t step =
        1 + (records.size() / std::max<std::size_t>(enoughFields / evidence.width(), 200));
    for (std::size_t index = 0; index < records.size(); index += step)
        lines.push_back(records[index].text);
    const auto forms = std::make_shared<ColumnForms>(evidence.parser(), evidence.width(), lines);
    return std::ranges::any_of(lines, [&](std::string_view line) { return forms->suspects(line); }) ? forms
                                                                                                    : nullptr;
}

RecordTraits traitsOf(const Evidence& evidence, std::span<const SampleRecord> records)
{
    RecordTraits traits{.firstLength = usualFirstLength(records, evidence.syntax().delimiter),
                        .totalLabels = countTotalLabels(records, evidence.parser()),
                        .forms = findColumnForms(evidence, records)};
    constexpr std::size_t enough = 300;
    records = records.first(std::min(records.size(), enough));
    std::vector<std::size_t> numbers(evidence.width());
    std::size_t counted = 0;
    std::size_t firstFilled = 0;
    std::size_t quotedDelimiters = 0;
    std::vector<Field> fields;
    for (const SampleRecord& record : records) {
        evidence.parser().split(record.text, fields);
        // A row with one filled cell is a heading or the rest of a text, and says nothing about the records.
        if (fields.size() > 3 &&
            std::ranges::count_if(fields, [](const Field& field) { return !field.raw.empty(); }) == 1)
            continue;
        ++counted;
        quotedDelimiters += countOf(record.text, evidence.syntax().delimiter) >= fields.size() &&
                                    !evidence.syntax().closesWithDelimiter && evidence.syntax().escape == 0
                                ? 1
                                : 0;
        firstFilled += fields.front().raw.empty() ? 0 : 1;
        for (std::size_t column = 0; column < std::min(fields.size(), numbers.size()); ++column)
            numbers[column] += fields[column].raw.size() <= 40 && holdsNumber(fields[column].raw) ? 1 : 0;
    }
    // A header with other names is among these records, and must not hide the columns of numbers.
    const auto nearlyAll = [&](std::size_t count) {
        return count >= 2 && (count * 10 >= counted * 9 || (count >= 4 && count + 1 == counted));
    };
    traits.numberColumns = static_cast<std::size_t>(std::ranges::count_if(numbers, nearlyAll));
    traits.quotesDelimiters = quotedDelimiters >= threshold::repairsForPattern;
    traits.firstIsFilled = nearlyAll(firstFilled);
    return traits;
}

// Where nearly every record has loose lines beside it, its first or last value is never sure. Then the ends
// of the file and the columns of numbers show which side such lines belong to.
struct LooseSides {
    bool doubtfulFirst = false;
    bool doubtfulLast = false;
    bool joinFirst = false;
    bool joinLast = false;
    // A record beside an odd line may be half of a damaged one. Its value there must then not vouch for
    // itself.
    bool skipsBesideOddLine = false;
};

LooseSides looseSidesOf(const Evidence& evidence, const Sample& sample, std::string_view healed)
{
    std::array<std::size_t, 2> doubtful{};
    std::array<std::size_t, 2> numbers{};
    std::vector<Field> fields;
    for (const SampleRecord& record : sample.records) {
        if (record.above.empty() && record.below.empty())
            continue;
        evidence.parser().split(record.text, fields);
        doubtful[0] += record.above.empty() ? 0 : 1;
        doubtful[1] += record.below.empty() ? 0 : 1;
        numbers[0] += holdsNumber(fields.front().raw) && !contains(fields.front().raw, ' ') ? 1 : 0;
        numbers[1] += holdsNumber(fields.back().raw) && !contains(fields.back().raw, ' ') ? 1 : 0;
    }
    const auto most = [&](std::size_t count) { return count * 3 > sample.records.size() * 2; };
    LooseSides sides{most(doubtful[0]), most(doubtful[1])};
    sides.joinFirst = sides.doubtfulFirst && !most(numbers[0]) && (sample.startsLoose || !sample.endsLoose);
    sides.joinLast = sides.doubtfulLast && !most(numbers[1]) && (sample.endsLoose || !sample.startsLoose);
    const auto isApart = [](const SampleRecord& record) {
        return !record.followsOddLine && !record.precedesOddLine;
    };
    auto others = static_cast<std::size_t>(std::ranges::count_if(sample.records, isApart));
    forEachHealedRecord(healed, fields, [&](std::span<const Field> /*record*/) { ++others; });
    sides.skipsBesideOddLine = others >= threshold::valuesForRule;
    return sides;
}

// Selects the columns that one thread profiles.
struct ColumnShare {
    std::size_t first = 0;
    std::size_t step = 1;
};

void learnRecord(Evidence& evidence, const SampleRecord& record, const LooseSides& sides,
                 std::vector<Field>& fields, ColumnShare share)
{
    const std::size_t width = evidence.width();
    std::string scratch;
    evidence.parser().split(record.text, fields);
    fields.resize(width);
    for (std::size_t column = share.first; column < width; column += share.step) {
        ColumnProfile& profile = evidence.columns[column];
        const std::string_view value = evidence.parser().value(fields[column], scratch);
        const bool looseAbove = column == 0 && !record.above.empty();
        const bool looseBelow = column + 1 == width && !record.below.empty();
        if (sides.skipsBesideOddLine &&
            ((column == 0 && record.followsOddLine) || (column + 1 == width && record.precedesOddLine)))
            continue;
        if (looseAbove && sides.joinFirst)
            profile.learn(record.above + ' ' + std::string(value), false, false);
        else if (looseBelow && sides.joinLast)
            profile.learn(std::string(value) + ' ' + record.below, false, false);
        else if ((!looseAbove || sides.doubtfulFirst) && (!looseBelow || sides.doubtfulLast))
            profile.learn(value, fields[column].quoted, true);
    }
}

void learnColumns(Evidence& evidence, const Sample& sample, std::string_view healed, ColumnShare share)
{
    const LooseSides sides = looseSidesOf(evidence, sample, healed);
    std::vector<Field> fields;
    for (const SampleRecord& record : sample.records) {
        if (!record.whole || evidence.check.check(record.text, true)->verdict == Verdict::Whole)
            learnRecord(evidence, record, sides, fields, share);
    }
    std::string scratch;
    std::string breaksReplaced;
    forEachHealedRecord(healed, fields, [&](std::span<const Field> record) {
        for (std::size_t column = share.first; column < record.size(); column += share.step) {
            const std::string_view value = replaceBreaks(healedParser().value(record[column], scratch),
                                                         evidence.options.breaks(), breaksReplaced);
            evidence.columns[column].learn(value, std::nullopt, true);
        }
    });
    for (std::size_t column = share.first; column < evidence.width(); column += share.step)
        evidence.columns[column].finish();
}

void profile(Evidence& evidence, const Sample& sample, std::string_view healed, unsigned threads)
{
    const std::size_t width = evidence.width();
    evidence.columns.assign(width, {});
    runInOrder(
        threads, threads,
        [&](std::size_t task, unsigned) { learnColumns(evidence, sample, healed, {task, threads}); },
        [](std::size_t, unsigned) {});
    evidence.spelling = {};
    for (const ColumnProfile& column : evidence.columns)
        evidence.spelling.add(column.spelling());
    evidence.spelling.finish();
    constexpr double fewRecords = 5;
    evidence.isThin = evidence.columns[width / 2].count() < fewRecords;
}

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
    profile(*evidence, sample, mendSplitColumn(*evidence, sample), tuning.threads);

    constexpr std::size_t plentyWhole = 12;
    const bool fewWhole = sample.records.size() * 2 < sample.oddLines ||
                          (sample.records.size() < plentyWhole && sample.records.size() < sample.oddLines);
    evidence->learntFromRepairs = fewWhole;
    const bool isAllSplit = evidence->isThin && sample.oddLines >= 2 * threshold::valuesForRule;
    if (isAllSplit)
        profile(*evidence, sample, withoutOutliers(joinInPhase(*evidence), dialect.width()), tuning.threads);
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
            profile(*evidence, sample, withoutOutliers(trial.healed, dialect.width()), tuning.threads);
    }
    evidence->isPhaseInDoubt = isAllSplit && hasTwoPhases(*evidence);
    evidence->options = options;
    return evidence;
}

} // namespace rowmend
