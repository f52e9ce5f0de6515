#pragma once

#include "engine/base/output_file.h"
#include "engine/jobs/inspect_job.h"
#include "engine/jobs/rejects_job.h"
#include "engine/workspace/run.h"

#include <QJsonObject>

// Writes the reports. JSON keys may be added, but never changed; docs/command-line.md lists them.
namespace rowmend {

void writeReport(const OpenedFile& file, const CheckedValues& values, bool allDecisions, OutputFile& output);
QJsonObject decisionJson(const Decision& decision, const Dialect& dialect);

QJsonValue textOrNull(const QString& text);
QJsonValue timeOrNull(const QDateTime& time);

QJsonObject runJson(const Run& run);
// Returns the keys of runJson() that are columns of `audit --csv`, in order.
const QStringList& runKeys();

// The page has no script and loads nothing. All text from the file is escaped.
void writeHtmlReport(const Review& review, OutputFile& output, const Control& control);

} // namespace rowmend
