#include "engine/workspace/delivery_store.h"

#include "engine/base/qt/qt_text.h"
#include "engine/text/lines.h"
#include "engine/workspace/database.h"
#include "engine/workspace/dialect_json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rowmend {
namespace {

std::vector<StoredDelivery> deliveriesWhere(const Workspace& workspace, const std::string& condition,
                                            const QVariantList& values)
{
    std::vector<StoredDelivery> all;
    forEachRow(workspace,
               std::string("SELECT ") + storedDeliveryColumns + " FROM deliveries WHERE " + condition +
                   " ORDER BY staged_at, text_bytes",
               values, [&](const QSqlQuery& row) { all.push_back(storedDeliveryIn(row)); });
    return all;
}

} // namespace

void recallDelivery(const Workspace& workspace, const QString& destination, Delivery& delivery)
{
    Database database(workspace, Database::Access::Write);
    QSqlQuery query =
        database.run("SELECT staged_at, file_name FROM deliveries WHERE destination = ? AND delivery_id = ?",
                     {destination, toQt(delivery.id)});
    if (query.next()) {
        delivery.stagedAt = query.value(0).toString().toStdString();
        delivery.sourceName = query.value(1).toString().toStdString();
    }
}

void storeDelivery(const Workspace& workspace, const QString& destination, const Delivery& delivery,
                   const Inspection& inspection, const std::vector<std::string>& parts)
{
    const QJsonArray names = QJsonArray::fromStringList(toQt(parts));
    Database(workspace, Database::Access::Write)
        .run("INSERT OR REPLACE INTO deliveries (destination, delivery_id, table_name, file_name, "
             "fingerprint, text_bytes, byte_ranges, readings, records, staged_at, dialect, healer_version, "
             "parts, grew_from, run_id, location) "
             "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, coalesce(?, ''), ?, ?, ?, ?, ?, ?)",
             {destination, toQt(delivery.id), toQt(delivery.table), toQt(delivery.sourceName),
              toQt(delivery.fingerprint), qulonglong{delivery.textBytes}, toQt(delivery.ranges.text()),
              toQt(delivery.readDigest), qlonglong{delivery.records}, toQt(delivery.stagedAt),
              compactJson(dialectJson(inspection)), healerVersion,
              QString::fromUtf8(QJsonDocument(names).toJson(QJsonDocument::Compact)), toQt(delivery.grewFrom),
              toQt(delivery.runId), toQt(delivery.sourceLocation)});
}

void markStaged(const Workspace& workspace, const QString& destination,
                const std::vector<Delivery>& deliveries)
{
    Database database(workspace, Database::Access::Write);
    database.transact([&] {
        for (const Delivery& delivery : deliveries)
            database.run(
                "UPDATE deliveries SET staged = 1 WHERE destination = ? AND delivery_id = ? AND NOT staged",
                {destination, toQt(delivery.id)});
    });
}

StoredDelivery storedDeliveryIn(const QSqlQuery& row)
{
    const auto text = [&](int column) { return row.value(column).toString().toStdString(); };
    StoredDelivery stored{.delivery = {.id = text(0),
                                       .table = text(1),
                                       .sourceName = text(2),
                                       .sourceLocation = text(13),
                                       .fingerprint = text(3),
                                       .textBytes = row.value(4).toULongLong(),
                                       .grewFrom = text(5),
                                       .ranges = ByteRanges::parse(text(6)),
                                       .readDigest = text(7),
                                       .records = row.value(8).toLongLong(),
                                       .stagedAt = text(9),
                                       .runId = text(10)},
                          .staged = row.value(12).toBool()};
    for (const auto& part : QJsonDocument::fromJson(row.value(11).toByteArray()).array())
        stored.parts.push_back(part.toString().toStdString());
    return stored;
}

std::vector<StoredDelivery> storedDeliveries(const Workspace& workspace, const QString& destination,
                                             const QString& table)
{
    return deliveriesWhere(workspace, "destination = ? AND table_name = ? COLLATE NOCASE",
                           {destination, table});
}

std::vector<StoredDelivery> deliveriesLoadedSince(const Workspace& workspace, const QString& destination,
                                                  const QDateTime& time)
{
    return deliveriesWhere(workspace,
                           "destination = coalesce(?, destination) AND staged_at >= ? "
                           "AND run_id IN (SELECT run_id FROM runs WHERE sent > 0)",
                           {destination, storedTime(time)});
}

std::vector<StoredDelivery> deliveriesToClear(const Workspace& workspace, const QString& destination,
                                              const QDateTime& stagedBefore)
{
    return deliveriesWhere(workspace,
                           "destination = ? AND NOT cleared AND staged_at < ? "
                           "AND (SELECT status FROM runs WHERE runs.run_id = deliveries.run_id) "
                           "IN ('loaded', 'partly_loaded', 'withdrawn')",
                           {destination, storedTime(stagedBefore)});
}

QStringList destinationsKeeping(const Workspace& workspace, const Delivery& delivery)
{
    QStringList names;
    forEachRow(workspace, "SELECT destination FROM deliveries WHERE delivery_id = ? AND NOT cleared",
               {toQt(delivery.id)}, [&](const QSqlQuery& row) { names += row.value(0).toString(); });
    return names;
}

void markCleared(const Workspace& workspace, const QString& destination, const Delivery& delivery)
{
    Database(workspace, Database::Access::Write)
        .run("UPDATE deliveries SET cleared = 1 WHERE destination = ? AND delivery_id = ?",
             {destination, toQt(delivery.id)});
}

QStringList storedTables(const Workspace& workspace, const QString& destination)
{
    QStringList tables;
    forEachRow(workspace,
               "SELECT table_name FROM runs WHERE destination = ? AND sent > 0 UNION "
               "SELECT table_name FROM deliveries JOIN handovers "
               "USING (destination, delivery_id) WHERE destination = ?",
               {destination, destination}, [&](const QSqlQuery& row) { tables += row.value(0).toString(); });
    return tables;
}

void storeHeldRecords(const Workspace& workspace, const QString& destination, const Delivery& delivery,
                      const Review& review, const Recipe& settings, const RejectionTest& isRejected,
                      const Control& control)
{
    const Text& text = review.inspection().text();
    const auto bytesOf = [&](ByteRange range) { return QByteArray::fromStdString(text.read(range)); };
    const MarginLine* const header = review.dialect().header();
    Database database(workspace, Database::Access::Write);
    database.transact([&] {
        for (const QString& fingerprint :
             toQt(delivery.grewFrom + ' ' + delivery.fingerprint).split(u' ', Qt::SkipEmptyParts))
            database.run(
                "DELETE FROM held_sources WHERE destination = ? AND table_name = ? AND fingerprint = ?",
                {destination, toQt(delivery.table), fingerprint});
        if (review.summary().ledger.heldBack() == 0 && !isRejected)
            return;
        const QVariant source =
            database
                .run("INSERT INTO held_sources (destination, table_name, fingerprint, file_name, dialect, "
                     "header, text_bytes, grew_from, settings) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     {destination, toQt(delivery.table), toQt(delivery.fingerprint),
                      toQt(delivery.sourceName), compactJson(dialectJson(review.inspection())),
                      header == nullptr ? QVariant() : bytesOf(header->range), qulonglong{delivery.textBytes},
                      toQt(delivery.grewFrom), toQt(recipeToml(settings))})
                .lastInsertId();
        QSqlQuery insert =
            database.prepare("INSERT INTO held_records (source_id, byte_begin, byte_end, first_line, "
                             "last_line, kind, state, text, suggestion) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)");
        const auto keep = [&](const Decision& decision, std::string_view state) {
            control.throwIfStopped();
            database.run(insert, {source, qulonglong{decision.range.begin}, qulonglong{decision.range.end},
                                  qlonglong{decision.firstLine}, qlonglong{decision.lastLine},
                                  toQt(nameOf(decision.kind)), toQt(state), bytesOf(decision.range),
                                  decision.candidates.empty()
                                      ? QVariant()
                                      : QByteArray::fromStdString(decision.candidates.front().records)});
            return true;
        };
        for (const Fate fate : {Fate::ToReview, Fate::Quarantined})
            review.forEachDecision(
                [&](const Decision& decision) { return keep(decision, nameOf(decision.state)); },
                {.fate = fate});
        TextBuffer buffer;
        for (std::size_t block = 0; isRejected && block < review.blockCount(); ++block) {
            review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
                const Decision clean{.range = piece.range,
                                     .firstLine = piece.firstLine,
                                     .lastLine = piece.firstLine + piece.lines - 1,
                                     .kind = Kind::SetAside};
                return !isRejected(piece) ||
                       keep(piece.decision != nullptr ? *piece.decision : clean, "rejected");
            });
        }
    });
}

std::vector<HeldSource> loadHeldSources(const Workspace& workspace, const QString& destination,
                                        const QString& table)
{
    std::vector<HeldSource> all;
    const char* const sql =
        "SELECT source_id, file_name, fingerprint, text_bytes, grew_from, settings "
        "FROM held_sources WHERE destination = ? AND table_name = ? ORDER BY source_id DESC";
    forEachRow(workspace, sql, {destination, table}, [&](const QSqlQuery& row) {
        const auto text = [&](int column) { return row.value(column).toString().toStdString(); };
        all.push_back({row.value(0).toLongLong(),
                       {.sourceName = text(1),
                        .fingerprint = text(2),
                        .textBytes = row.value(3).toULongLong(),
                        .grewFrom = text(4)},
                       text(5)});
    });
    return all;
}

void forEachHeldRecord(const Workspace& workspace, const HeldSource& held,
                       const std::function<void(Reject&)>& visit)
{
    // It reads a page at a time, since an open read blocks every push from writing.
    constexpr std::size_t recordsPerPage = 2000;
    const char* const sql =
        "SELECT byte_begin, byte_end, first_line, iif(state = 'rejected', state, kind), text "
        "FROM held_records WHERE source_id = ? AND byte_begin > ? ORDER BY byte_begin LIMIT ?";
    std::vector<Reject> page;
    qlonglong last = -1;
    for (bool isFull = true; isFull; page.clear()) {
        forEachRow(workspace, sql, {held.id, last, qulonglong{recordsPerPage}}, [&](const QSqlQuery& row) {
            const auto text = [&](int column) { return row.value(column).toByteArray().toStdString(); };
            last = row.value(0).toLongLong();
            page.push_back({.id = text(0) + '-' + text(1),
                            .file = held.source.sourceName,
                            .line = row.value(2).toLongLong(),
                            .code = text(3),
                            .record = std::string(withoutLineEnd(text(4))),
                            .isRawLine = true});
        });
        isFull = page.size() == recordsPerPage;
        std::ranges::for_each(page, std::cref(visit));
    }
}

} // namespace rowmend
