#include "engine/jobs/audit/reconciliation.h"

#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"

#include <numeric>

namespace rowmend {
namespace {

bool wasLoadedOnce(const Run& run)
{
    return run.didLoad() || run.status == RunStatus::Withdrawn;
}

// The records out that stayed here for a reason that the run records. Any others are missing.
Count unsentOf(const Run& run)
{
    const Count rest = std::max<Count>(0, run.records - run.alreadyDelivered - run.rejected);
    if (wasLoadedOnce(run))
        return run.conflicts > 0 ? std::max<Count>(0, run.records - run.alreadyDelivered - run.sent) : 0;
    if (run.status == RunStatus::AlreadyDelivered)
        return run.conflicts > 0 || run.deliveryId.isEmpty() ? rest : 0;
    return rest;
}

QString unsentTitle(const Run& run)
{
    if (run.status == RunStatus::Staged || run.status == RunStatus::Queued)
        return statusTitle(run.status);
    if (wasLoadedOnce(run))
        return Words::tr("Changed since delivery");
    return run.status == RunStatus::AlreadyDelivered ? Words::tr("Skipped") : Words::tr("Not loaded");
}

// A part that would be negative shows as a gap.
Count cleanRecordsOf(const Run& run)
{
    return std::max<Count>(0, run.records - run.healed);
}

std::array<Count, 3> gapsOf(const Run& run)
{
    return {run.rawLines - std::accumulate(run.lines.begin(), run.lines.end(), Count{0}),
            run.records - cleanRecordsOf(run) - run.healed,
            run.records - run.loaded - run.rejected - run.alreadyDelivered - unsentOf(run)};
}

} // namespace

std::array<RunSum, 3> sumsOf(const Run& run)
{
    const auto lines = [&](Fate fate) { return run.lines[static_cast<std::size_t>(fate)]; };
    const std::array<Count, 3> gaps = gapsOf(run);
    std::array<RunSum, 3> sums{{{Words::tr("What became of each line"),
                                 {Words::tr("Raw lines"), run.rawLines},
                                 {{Words::tr("Header"), lines(Fate::Header)},
                                  {Words::tr("Clean"), lines(Fate::Clean)},
                                  {Words::tr("Healed"), lines(Fate::Healed)},
                                  {Words::tr("To review"), lines(Fate::ToReview)},
                                  {Words::tr("Quarantined"), lines(Fate::Quarantined)},
                                  {Words::tr("Dropped"), lines(Fate::Dropped)}},
                                 gaps[0]},
                                {Words::tr("The records in those lines"),
                                 {Words::tr("Records found"), run.records + run.heldBack()},
                                 {{Words::tr("Out, clean"), cleanRecordsOf(run)},
                                  {Words::tr("Out, healed"), run.healed},
                                  {Words::tr("Held back to review"), run.toReview},
                                  {Words::tr("Held back in quarantine"), run.quarantined}},
                                 gaps[1]},
                                {Words::tr("Where the records went"),
                                 {Words::tr("Records out"), run.records},
                                 {{Words::tr("Loaded"), run.loaded},
                                  {Words::tr("Rejected by the table"), run.rejected},
                                  {Words::tr("Delivered earlier"), run.alreadyDelivered}},
                                 gaps[2]}}};
    if (const Count unsent = unsentOf(run); unsent > 0)
        sums.back().parts.push_back({unsentTitle(run), unsent});
    return sums;
}

bool reconciles(const Run& run)
{
    return gapsOf(run) == std::array<Count, 3>{};
}

} // namespace rowmend
