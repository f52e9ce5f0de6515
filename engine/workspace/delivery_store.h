#pragma once

#include "engine/heal/review.h"
#include "engine/warehouse/load.h"
#include "engine/workspace/recipe.h"
#include "engine/workspace/workspace.h"

#include <QDateTime>
#include <QStringList>

class QSqlQuery;

namespace rowmend {

// Restores the time and name that an earlier run stored for the delivery, so a retry makes the same parts.
void recallDelivery(const Workspace& workspace, const QString& destination, Delivery& delivery);

void storeDelivery(const Workspace& workspace, const QString& destination, const Delivery& delivery,
                   const Inspection& inspection, const std::vector<std::string>& parts);

struct StoredDelivery {
    Delivery delivery;
    std::vector<std::string> parts;
    bool staged = false; // All its parts reached the stage of a destination without a warehouse.
};

inline constexpr const char* storedDeliveryColumns =
    "delivery_id, table_name, file_name, fingerprint, text_bytes, grew_from, byte_ranges, readings, records, "
    "staged_at, run_id, parts, staged, location";
// The row must start with storedDeliveryColumns.
StoredDelivery storedDeliveryIn(const QSqlQuery& row);

void markStaged(const Workspace& workspace, const QString& destination,
                const std::vector<Delivery>& deliveries);
// Returns the oldest first, whether or not they were loaded.
std::vector<StoredDelivery> storedDeliveries(const Workspace& workspace, const QString& destination,
                                             const QString& table);
// A null `destination` selects all destinations.
std::vector<StoredDelivery> deliveriesLoadedSince(const Workspace& workspace, const QString& destination,
                                                  const QDateTime& time);
// Returns the deliveries that have loaded, and whose parts are still on the stage.
std::vector<StoredDelivery> deliveriesToClear(const Workspace& workspace, const QString& destination,
                                              const QDateTime& stagedBefore);
// Returns the destinations that have staged this delivery and not cleared it.
QStringList destinationsKeeping(const Workspace& workspace, const Delivery& delivery);
void markCleared(const Workspace& workspace, const QString& destination, const Delivery& delivery);
// Returns the tables that this workspace has sent records to.
QStringList storedTables(const Workspace& workspace, const QString& destination);

// The function is empty if the table accepts every record.
using RejectionTest = std::function<bool(const Piece&)>;

// Stores the held-back and rejected records, replacing those of this and earlier versions of the source.
void storeHeldRecords(const Workspace& workspace, const QString& destination, const Delivery& delivery,
                      const Review& review, const Recipe& settings, const RejectionTest& isRejected,
                      const Control& control);

// Describes a source file from which a push held records back.
struct HeldSource {
    qint64 id = 0;
    Delivery source;
    std::string settings;
};

// Returns the latest source first.
std::vector<HeldSource> loadHeldSources(const Workspace& workspace, const QString& destination,
                                        const QString& table);
// Visits the records in file order. Each one's id is its byte range, and its code is its kind or "rejected".
void forEachHeldRecord(const Workspace& workspace, const HeldSource& held,
                       const std::function<void(Reject&)>& visit);

} // namespace rowmend
