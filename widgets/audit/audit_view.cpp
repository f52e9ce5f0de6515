#include "widgets/audit/audit_view.h"

#include "engine/jobs/audit/reconciliation.h"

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
    const auto totalsUnder = [&](const AuditPicks& fewer) {
        return totalsOf(history->select(narrowedBy(filter, fewer)));
    };
    view.days = picks.days.isValid() ? totalsUnder({.kinds = picks.kinds, .flag = picks.flag}).days
                                     : view.totals.days;
    view.kinds = picks.kinds.empty() ? view.totals : totalsUnder({.days = picks.days, .flag = picks.flag});
    for (const Run* run : view.runs) {
        if (const HealJump* jump = history->jumpOf(*run))
            view.jumps.push_back(jump);
        view.unreconciled += reconciles(*run) ? 0 : 1;
    }
    return std::make_shared<const AuditView>(std::move(view));
}

} // namespace rowmend
