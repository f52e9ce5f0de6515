#pragma once

#include "engine/jobs/inspect_job.h"
#include "engine/text/output_file.h"
#include "engine/workspace/run.h"

#include <QJsonObject>

// The JSON that programs read. Keys may be added, never changed: docs/command-line.md lists them.
namespace rowmend {

void writeReport(const OpenedFile& file, bool allDecisions, OutputFile& output);
// One object on a line for each held-back record.
void writeQuarantine(const Review& review, OutputFile& output, const Control& control);
// Whether that file was written for a source of the same path.
bool isQuarantineOf(const std::filesystem::path& path, const Review& review);

QJsonValue textOrNull(const QString& text);
QJsonValue timeOrNull(const QDateTime& time);

QJsonObject runJson(const Run& run);
// Its keys in the order of the columns of `audit --csv`.
const QStringList& runKeys();

} // namespace rowmend
