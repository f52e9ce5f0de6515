#pragma once

#include "engine/heal/review.h"

#include <QStringList>

// Why a push did not deliver everything, and the way out.
namespace rowmend {

QString incompleteRefusalText(const Review& review);
QString tooBrokenText(const Ledger& ledger);
QString resentText(const QString& table);
QString conflictText(Count conflicts);
QString alreadyDeliveredText(const QString& table, bool skipped);
// What was renamed or guessed on the way into the table.
QStringList loadNotes(const Review& review, const QStringList& columns);
QString interruptedText();
QString cancelledText();

} // namespace rowmend
