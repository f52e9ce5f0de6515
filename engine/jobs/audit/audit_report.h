#pragma once

#include "engine/jobs/audit/audit_job.h"

namespace rowmend {

// Returns one page on these runs, which must be oldest first, for someone who does not use Rowmend. It has no
// script, loads nothing, and quotes no values. `filters` says how the runs were chosen.
QString auditReportHtml(const AuditHistory& history, std::span<const Run* const> runs,
                        const QStringList& filters);

// Describes the filter's feed, destination and status.
QStringList filterTexts(const AuditFilter& filter);

} // namespace rowmend
