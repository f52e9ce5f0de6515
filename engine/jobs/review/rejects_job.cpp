#include "engine/jobs/review/rejects_job.h"

#include "engine/jobs/review/decide_job.h"

namespace rowmend {
namespace {

std::vector<LoadColumn> checkedColumns(const ColumnPlan& plan)
{
    std::vector<LoadColumn> checked;
    std::ranges::copy_if(plan.columns, std::back_inserter(checked), [](const LoadColumn& column) {
        return ColumnPlan{.columns = {column}}.checksValues();
    });
    return checked;
}

// `found.columns` is indexed like `checked`.
void findRejectsIn(const Review& review, const LoadedBlock& block, const std::vector<LoadColumn>& checked,
                   std::size_t mostListed, Rejects& found)
{
    constexpr std::size_t keptBytes = 120;
    RecordValues values(review.inspection());
    LineNumber line = 0;
    bool rejected = false;
    const RecordValues::Visit check = [&](std::span<const Value> record) {
        for (std::size_t index = 0; index < checked.size(); ++index) {
            const LoadColumn& column = checked[index];
            const Value value = record[column.source];
            const TypeViolation violation = column.check(value);
            if (violation == TypeViolation::None)
                continue;
            rejected = true;
            ColumnRejects& rejects = found.columns[index];
            if (++rejects.count <= static_cast<Count>(mostListed))
                rejects.first.push_back(
                    {line, violation,
                     !column.chosenType || column.chosenType->check(value) == TypeViolation::None,
                     std::string(value.value_or("").substr(0, keptBytes))});
        }
    };
    review.forEachPiece(block, [&](const Piece& piece) {
        line = piece.firstLine;
        values.forEachRecord(piece, check);
        // Records that share a line are loaded or rejected together.
        found.records += std::exchange(rejected, false) ? piece.records() : 0;
        return true;
    });
}

Rejects findRejectsOf(const Review& review, const std::vector<LoadColumn>& checked, std::size_t mostListed,
                      const Control& control)
{
    Rejects all{.columns = std::vector<ColumnRejects>(review.dialect().width())};
    const unsigned threads = review.inspection().tuning().threads;
    std::vector<std::pair<TextBuffer, Rejects>> workers(threads);
    runInOrder(
        checked.empty() ? 0 : review.blockCount(), threads,
        [&](std::size_t block, unsigned worker) {
            auto& [buffer, found] = workers[worker];
            found = {.columns = std::vector<ColumnRejects>(checked.size())};
            findRejectsIn(review, review.load(block, buffer), checked, mostListed, found);
        },
        [&](std::size_t block, unsigned worker) {
            control.report(Phase::Inspecting, block, review.blockCount());
            const Rejects& found = workers[worker].second;
            all.records += found.records;
            for (std::size_t index = 0; index < checked.size(); ++index) {
                const ColumnRejects& more = found.columns[index];
                ColumnRejects& rejects = all.columns[checked[index].source];
                rejects.count += more.count;
                std::copy_n(more.first.begin(),
                            std::min(more.first.size(), mostListed - rejects.first.size()),
                            std::back_inserter(rejects.first));
            }
        });
    return all;
}

} // namespace

Rejects findRejects(const Review& review, const ColumnPlan& plan, const Control& control)
{
    constexpr std::size_t listedInAll = 100'000;
    const std::vector<LoadColumn> checked = checkedColumns(plan);
    return findRejectsOf(review, checked,
                         std::clamp<std::size_t>(listedInAll / (checked.size() + 1), 1, 1000), control);
}

Change quarantineRejects(const Review& review, const ColumnPlan& plan, std::size_t source)
{
    std::vector<LoadColumn> checked = checkedColumns(plan);
    std::erase_if(checked, [&](const LoadColumn& column) { return column.source != source; });
    const Rejects rejects = findRejectsOf(review, checked, mostQuarantinedAtOnce, {});
    std::vector<LineNumber> lines;
    for (const RejectedValue& each : rejects.columns.at(source).first) {
        if (lines.empty() || lines.back() != each.line)
            lines.push_back(each.line);
    }
    return quarantine(review, lines);
}

} // namespace rowmend
