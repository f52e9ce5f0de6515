#pragma once

#include "engine/base/output_file.h"
#include "engine/jobs/inspect_job.h"
#include "engine/jobs/rejects_job.h"
#include "engine/workspace/run.h"

#include <QJsonObject>

// Writes the reports. JSON keys may be added, but never changed; docs/command-line.md lists them.
namespace rowmend {

void writeReport(const OpenedFile& file, const CheckedValues& values, bool allDecisions, OutputFile& output);
// Writes one line of JSON for each held-back record.
void writeQuarantine(const Review& review, OutputFile& output, const Control& control);
// Writes such a line for each record that the plan rejects, and returns the first rejection.
std::optional<Rejection> writeRejected(const Review& review, const ColumnPlan& plan, OutputFile& output,
                                       const Control& control);
// Returns whether that quarantine file was written for a source with the same content.
bool isQuarantineOf(const std::filesystem::path& path, const Review& review);

QJsonValue textOrNull(const QString& text);
QJsonValue timeOrNull(const QDateTime& time);

QJsonObject runJson(const Run& run);
// Returns the keys of runJson() that are columns of `audit --csv`, in order.
const QStringList& runKeys();

// The page has no script and loads nothing. All text from the file is escaped.
void writeHtmlReport(const Review& review, OutputFile& output, const Control& control);

} // namespace rowmend
