#pragma once

#include "engine/workspace/run.h"

namespace rowmend {

// A loaded file of its own whose counts add up. Each healed record was split over two lines.
inline Run madeUpRun(const QString& table, int daysAgo, Count records, Count healed)
{
    const QString name = QStringLiteral("%1_%2.csv").arg(table).arg(daysAgo);
    Run run{.runId = QStringLiteral("run of ") + name,
            .deliveryId = QStringLiteral("delivery of ") + name,
            .time = QDate::currentDate().addDays(-daysAgo).startOfDay().toUTC(),
            .fileName = name,
            .fingerprint = name,
            .status = RunStatus::Loaded,
            .destination = QStringLiteral("local"),
            .table = table,
            .approvedBy = QStringLiteral("ana"),
            .rawLines = 1 + records + healed,
            .records = records,
            .healed = healed,
            .sent = records,
            .loaded = records,
            .lines = {1, records - healed, 2 * healed}};
    run.findings[indexOf(Kind::SplitRecord)] = healed;
    return run;
}

} // namespace rowmend
