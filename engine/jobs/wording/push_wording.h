#pragma once

#include "engine/jobs/push/push_job.h"

#include <QStringList>

// Why a push did not deliver everything, and the way out.
namespace rowmend {

QString incompleteRefusalText(const Review& review);
QString tooBrokenText(const Ledger& ledger, Count rejected);
QString rejectedText(Count rejected, const Rejection& first, const ColumnPlan& columns);
QString refusedText(Count refused, const QString& firstError);
QString entangledText(Count records);
QString nothingReadyText();
QString scriptText(const std::vector<std::string>& statements);
// The sentence, with %1 and %2, for a Problem with a destination.
QString destinationPattern(Problem problem);
QString driftRefusalText(const Drift& drift);
// Returns text such as "north/orders.csv of 2026-03-02 09:15, rows: 120".
QString earlierFileText(const EarlierFile& file);
QString resentText(const QString& table, const std::vector<EarlierFile>& files);
QString rowsAreGoneText(const QString& table);
QString emptyReplacementText(const QString& table, Count rows);
QString withdrawnContentText(const QString& table);
QString newerSnapshotText(const QString& table);
QString dropOfferText(const QString& table);
QString conflictText(Count conflicts);
QString alreadyDeliveredText(const QString& table, bool skipped);
// What was renamed or guessed on the way into the table.
QStringList loadNotes(const Review& review, const PushPreview& preview);
QString interruptedText();
QString cancelledText();

} // namespace rowmend
