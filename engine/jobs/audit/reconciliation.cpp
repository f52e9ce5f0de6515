#include "engine/jobs/audit/reconciliation.h"

#include "engine/base/qt/messages.h"
#include "engine/jobs/messages/file_messages.h"

#include <numeric>

namespace rowmend {
namespace {

bool wasLoadedOnce(const Run& run)
{
    return run.didLoad() || run.status == RunStatus::Withdrawn;
}

// Returns how many records were not sent for a reason that the run states. Any others are missing.
Count unsentOf(const Run& run)
{
    const Count rest = std::max<Count>(0, run.records - run.alreadyDelivered - run.rejected - run.duplicates);
    if (wasLoadedOnce(run))
        return run.conflicts > 0
                   ? std::max<Count>(0, run.records - run.alreadyDelivered - run.sent - run.duplicates)
                   : 0;
    if (run.status == RunStatus::AlreadyDelivered)
        return run.conflicts > 0 || run.deliveryId.isEmpty() ? rest : 0;
    return rest;
}

QString unsentTitle(const Run& run)
{
    if (run.status == RunStatus::Staged || run.status == RunStatus::Queued)
        return statusTitle(run.status);
    if (wasLoadedOnce(run))
        return Messages::tr("Changed since delivery");
    return run.status == RunStatus::AlreadyDelivered ? Messages::tr("Skipped") : Messages::tr("Not loaded");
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
            run.records - run.loaded - run.rejected - run.alreadyDelivered - run.duplicates - unsentOf(run)};
}

} // namespace

std::array<RunSum, 3> sumsOf(const Run& run)
{
    const auto lines = [&](Fate fate) { return run.lines[static_cast<std::size_t>(fate)]; };
    const std::array<Count, 3> gaps = gapsOf(run);
    std::array<RunSum, 3> sums{{{Messages::tr("What became of each line"),
                                 {Messages::tr("Raw lines"), run.rawLines},
                                 {{Messages::tr("Header"), lines(Fate::Header)},
                                  {Messages::tr("Clean"), lines(Fate::Clean)},
                                  {Messages::tr("Healed"), lines(Fate::Healed)},
                                  {Messages::tr("To review"), lines(Fate::ToReview)},
                                  {Messages::tr("Quarantined"), lines(Fate::Quarantined)},
                                  {Messages::tr("Dropped"), lines(Fate::Dropped)}},
                                 gaps[0]},
                                {Messages::tr("The records in those lines"),
                                 {Messages::tr("Records found"), run.records + run.heldBack()},
                                 {{Messages::tr("Out, clean"), cleanRecordsOf(run)},
                                  {Messages::tr("Out, healed"), run.healed},
                                  {Messages::tr("Held back to review"), run.toReview},
                                  {Messages::tr("Held back in quarantine"), run.quarantined}},
                                 gaps[1]},
                                {Messages::tr("Where the records went"),
                                 {Messages::tr("Records out"), run.records},
                                 {{Messages::tr("Loaded"), run.loaded},
                                  {Messages::tr("Rejected by the table"), run.rejected},
                                  {Messages::tr("Delivered earlier"), run.alreadyDelivered}},
                                 gaps[2]}}};
    if (run.duplicates > 0)
        sums.back().parts.push_back({Messages::tr("Duplicates"), run.duplicates});
    if (const Count unsent = unsentOf(run); unsent > 0)
        sums.back().parts.push_back({unsentTitle(run), unsent});
    return sums;
}

bool reconciles(const Run& run)
{
    return gapsOf(run) == std::array<Count, 3>{};
}

} // namespace rowmend
