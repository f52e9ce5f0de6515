#pragma once

#include "engine/delivery/earlier_deliveries.h"
#include "engine/delivery/load_columns.h"

#include <QStringList>

// Explains why a push did not deliver everything, and what to do next.
namespace rowmend {

QString tooBrokenText(const Ledger& ledger, Count rejected);
// Returns text such as "north/orders.csv of 2026-03-02 09:15, rows: 120".
QString earlierFileText(const EarlierFile& file);
QString resentText(const QString& table, const std::vector<EarlierFile>& files);
QString rowsAreGoneText(const QString& table);
QString emptyReplacementText(const QString& table, Count rows);
QString withdrawnContentText(const QString& table);
QString newerSnapshotText(const QString& table);
QString dropOfferText(const QString& table);
QString alreadyDeliveredText(const QString& table, bool skipped);

// Lists the first few names, and counts the rest.
QString namesText(const std::vector<std::string>& names);

} // namespace rowmend
