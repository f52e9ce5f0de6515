#pragma once

#include "engine/heal/review.h"
#include "engine/warehouse/delivery.h"
#include "engine/warehouse/load.h"
#include "engine/workspace/recipe.h"
#include "engine/workspace/workspace.h"

#include <QDateTime>
#include <QStringList>

class QSqlQuery;

namespace rowmend {

// Where an earlier run stored this delivery, gives it that run's time and name, so that a retry makes the
// same parts.
void recallDelivery(const Workspace& workspace, const QString& destination, Delivery& delivery);

void storeDelivery(const Workspace& workspace, const QString& destination, const Delivery& delivery,
                   const Inspection& inspection, const std::vector<std::string>& parts);

struct StoredDelivery {
    Delivery delivery;
    std::vector<std::string> parts;
    bool staged = false; // For a destination without a warehouse: all its parts have been on the stage.
};

inline constexpr const char* storedDeliveryColumns =
    "delivery_id, table_name, file_name, fingerprint, text_bytes, grew_from, byte_ranges, readings, records, "
    "staged_at, run_id, parts, staged, location";
// From a row that starts with those columns.
StoredDelivery storedDeliveryIn(const QSqlQuery& row);

void markStaged(const Workspace& workspace, const QString& destination,
                const std::vector<Delivery>& deliveries);
// Oldest first, whether or not they arrived.
std::vector<StoredDelivery> storedDeliveries(const Workspace& workspace, const QString& destination,
                                             const QString& table);
// To all destinations where none is named.
std::vector<StoredDelivery> deliveriesLoadedSince(const Workspace& workspace, const QString& destination,
                                                  const QDateTime& time);
// Those that have loaded, and whose parts are still on the stage.
std::vector<StoredDelivery> deliveriesToClear(const Workspace& workspace, const QString& destination,
                                              const QDateTime& stagedBefore);
// Returns the destinations that have staged this delivery and not cleared it.
QStringList destinationsKeeping(const Workspace& workspace, const Delivery& delivery);
void markCleared(const Workspace& workspace, const QString& destination, const Delivery& delivery);
// Those that this workspace has sent records to.
QStringList storedTables(const Workspace& workspace, const QString& destination);

// Empty where the table takes every record.
using IsRejected = std::function<bool(const Piece&)>;

// Copies the held-back and the rejected records with header and dialect, in place of those kept for earlier
// forms of the source.
void storeHeldRecords(const Workspace& workspace, const QString& destination, const Delivery& delivery,
                      const Review& review, const Recipe& settings, const IsRejected& isRejected,
                      const Control& control);

// A source of which a push held records back.
struct HeldSource {
    qint64 id = 0;
    Delivery source;
    std::string settings;
};

// Returns the latest first.
std::vector<HeldSource> loadHeldSources(const Workspace& workspace, const QString& destination,
                                        const QString& table);
// Visits them in the source's order. Each record's id is its byte range there, and its code is its kind.
void forEachHeldRecord(const Workspace& workspace, const HeldSource& held,
                       const std::function<void(Reject&)>& visit);

} // namespace rowmend
