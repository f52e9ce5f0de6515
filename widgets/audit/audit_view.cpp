#include "widgets/audit/audit_view.h"

#include "engine/jobs/audit/reconciliation.h"
#include "engine/jobs/messages/file_messages.h"

#include <ranges>

namespace rowmend {
namespace {

AuditFilter narrowedBy(AuditFilter filter, const AuditPicks& picks)
{
    if (picks.days.isValid()) {
        filter.since = picks.days.first.startOfDay();
        filter.until = picks.days.last.addDays(1).startOfDay();
    }
    filter.kinds = picks.kinds;
    filter.flag = picks.flag;
    filter.column = picks.column;
    return filter;
}

// An open end of the filter extends to cover the runs, and at least the past week.
DaySpan daysCoveredBy(const AuditFilter& filter, std::span<const Run* const> runs)
{
    DaySpan range{QDate::currentDate().addDays(-6), QDate::currentDate()};
    if (!runs.empty() && runs.front()->time.isValid())
        range = {std::min(range.first, runs.front()->time.toLocalTime().date()),
                 std::max(range.last, runs.back()->time.toLocalTime().date())};
    if (filter.since.isValid())
        range.first = filter.since.date();
    if (filter.until.isValid())
        range.last = filter.until.date().addDays(-1);
    return range;
}

// A text column has its text as the key, and any other a number.
std::pair<Count, QString> sortKeyOf(const Run& run, RunColumn column)
{
    switch (column) {
    case RunColumn::When: return {};
    case RunColumn::File: return {0, pathOf(run).toCaseFolded()};
    case RunColumn::Feed: return {0, feedOf(run).toCaseFolded()};
    case RunColumn::RawLines: return {run.rawLines, {}};
    case RunColumn::Records: return {run.records, {}};
    case RunColumn::Healed: return {run.healed, {}};
    case RunColumn::HeldBack: return {run.heldBack(), {}};
    case RunColumn::Loaded: return {run.loaded, {}};
    case RunColumn::Status: return {static_cast<Count>(run.status), {}};
    case RunColumn::ApprovedBy: return {0, run.approvedBy.toCaseFolded()};
    case RunColumn::Note: break;
    }
    return {0, run.error};
}

// `runs` are oldest first, which also orders those with equal keys.
std::vector<const Run*> sortedAsPicked(const std::vector<const Run*>& runs, const AuditPicks& picks)
{
    std::vector<std::pair<std::pair<Count, QString>, const Run*>> keyed;
    keyed.reserve(runs.size());
    for (const Run* run : runs)
        keyed.emplace_back(sortKeyOf(*run, picks.sortedBy), run);
    std::ranges::stable_sort(keyed, {}, &decltype(keyed)::value_type::first);
    std::vector<const Run*> sorted;
    std::ranges::copy(keyed | std::views::values, std::back_inserter(sorted));
    if (picks.order == Qt::DescendingOrder)
        std::ranges::reverse(sorted);
    return sorted;
}

} // namespace

SharedAuditView viewOf(const std::shared_ptr<const AuditHistory>& history, const AuditFilter& filter,
                       const AuditPicks& picks)
{
    const std::vector<const Run*> filtered = history->select(filter);
    AuditView view{.history = history,
                   .picks = picks,
                   .filterFindsRuns = !filtered.empty(),
                   .runs = history->select(narrowedBy(filter, picks)),
                   .range = daysCoveredBy(filter, filtered)};
    view.totals = totalsOf(view.runs);
    view.sortedRuns = sortedAsPicked(view.runs, picks);
    view.feeds = qualityByFeed(*history, view.totals);
    const auto totalsWithout = [&]<typename Value>(Value AuditPicks::* pick) {
        AuditPicks fewer = picks;
        return std::exchange(fewer.*pick, {}) == Value()
                   ? view.totals
                   : totalsOf(history->select(narrowedBy(filter, fewer)));
    };
    view.days = totalsWithout(&AuditPicks::days).days;
    view.kinds = totalsWithout(&AuditPicks::kinds);
    view.columns = totalsWithout(&AuditPicks::column).columns;
    for (const Run* run : view.runs) {
        if (const DamageJump* jump = history->jumpOf(*run))
            view.jumps.push_back(jump);
        view.unreconciled += reconciles(*run) ? 0 : 1;
    }
    return std::make_shared<const AuditView>(std::move(view));
}

} // namespace rowmend
