#include "engine/jobs/rejects_job.h"

#include "engine/delivery/plan_values.h"

namespace rowmend {
namespace {

void addToSums(std::map<std::size_t, DecimalSum>& sums, const RecordConverter& records)
{
    for (auto& [column, sum] : sums) {
        for (std::size_t record = 0; record < records.recordCount(); ++record) {
            if (const Value& value = records.at(record, column).value)
                sum.add(*value);
        }
    }
}

} // namespace

Rejects findRejects(const Review& review, ColumnPlan plan, const Control& control, std::size_t mostListed)
{
    constexpr std::size_t listedInAll = 100'000;
    const auto checked = static_cast<std::size_t>(std::ranges::count_if(
        plan.columns, [&](const LoadColumn& column) { return plan.checksValuesOf(column); }));
    mostListed = std::clamp<std::size_t>(listedInAll / (checked + 1), 1, mostListed);
    plan.tableEnforcesTypes = false;
    struct Worker {
        RecordChecker checker;
        TextBuffer buffer;
        Rejects counts;
        std::vector<Rejection> found;
    };
    Rejects all{.columns = std::vector<ColumnRejects>(review.dialect().width())};
    for (const LoadColumn& column : plan.columns) {
        if (const Conversion* const conversion = plan.conversionOf(column);
            conversion != nullptr && conversion->type.isNumber() && !conversion->isLenient)
            all.loadedSums[column.source];
    }
    const unsigned threads = review.inspection().tuning().threads;
    std::vector<Worker> workers(threads, {{review, plan}, {}, {.loadedSums = all.loadedSums}});
    runInOrder(
        checked == 0 ? 0 : review.blockCount(), threads,
        [&](std::size_t block, unsigned index) {
            Worker& worker = workers[index];
            review.forEachPiece(review.load(block, worker.buffer), [&](const Piece& piece) {
                const auto outcome = worker.checker.check(piece);
                if (outcome == RecordChecker::Outcome::Loads)
                    addToSums(worker.counts.loadedSums, worker.checker.records());
                else if (outcome == RecordChecker::Outcome::IsRejected)
                    worker.counts.records += piece.records();
                else
                    worker.counts.duplicates += piece.records();
                std::ranges::copy(worker.checker.rejections(), std::back_inserter(worker.found));
                return true;
            });
        },
        [&](std::size_t block, unsigned index) {
            control.report(Phase::Inspecting, block, review.blockCount());
            Worker& worker = workers[index];
            all.records += std::exchange(worker.counts.records, 0);
            all.duplicates += std::exchange(worker.counts.duplicates, 0);
            for (const Rejection& each : std::exchange(worker.found, {})) {
                all.first = all.first.value_or(each);
                ColumnRejects& rejects = all.columns[plan.columns[each.column].source];
                if (std::cmp_less(rejects.count++, mostListed))
                    rejects.first.push_back(each);
            }
        });
    for (const Worker& worker : workers) {
        for (const auto& [column, sum] : worker.counts.loadedSums)
            all.loadedSums[column].add(sum);
    }
    return all;
}

FileStatus statusOf(const OpenedFile& file, const CheckedValues& values)
{
    const ErrorPolicy limit = file.settings.recipe.push.onError.value_or(ErrorPolicy());
    if (values.rejects.records > 0 && limit.refuses(file.review.summary().ledger, values.rejects.records))
        return FileStatus::TooBroken;
    return values.needPerson() ? std::max(statusOf(file), FileStatus::NeedsReview) : statusOf(file);
}

ColumnPlan planWithoutTable(const OpenedFile& file, const PushOptions& asked, const Control& control)
{
    const Recipe& recipe = file.settings.recipe;
    PushOptions options = layered(asked, recipe.push);
    options.mode.reset();
    const bool hasRules = std::ranges::any_of(
        recipe.choices, [](const auto& each) { return each.second.rules.limitsValues(); });
    if (!options.isTyped && options.key.empty() && !recipe.convertsValues() && !hasRules)
        return {};
    ColumnPlan plan = planColumns(file.review.dialect(), recipe, {});
    planValues(plan, file, options, {}, control);
    return plan;
}

CheckedValues checkValues(const OpenedFile& file, const PushOptions& asked, const Control& control)
{
    ColumnPlan plan = planWithoutTable(file, asked, control);
    Rejects rejects = findRejects(file.review, plan, control, 1);
    return {std::move(plan), std::move(rejects)};
}

} // namespace rowmend
