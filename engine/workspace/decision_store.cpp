#include "engine/workspace/decision_store.h"

#include "engine/workspace/database.h"
#include "engine/workspace/dialect_json.h"
#include "engine/workspace/qt_text.h"

#include <QDateTime>

namespace rowmend {
namespace {

// The fingerprints under which decisions on this text may stand, the shortest text first.
QStringList fingerprintsOf(Database& database, const Inspection& inspection, const Control& control)
{
    const Text& text = inspection.text();
    QSqlQuery query = database.run("SELECT DISTINCT text_bytes, fingerprint FROM decisions WHERE file_name = "
                                   "? AND text_bytes < ? ORDER BY 1",
                                   {toQt(text.origin().name), qulonglong{text.size()}});
    QStringList fingerprints;
    while (query.next()) {
        if (toQt(text.fingerprintOfFirst(query.value(0).toULongLong(), control)) == query.value(1).toString())
            fingerprints += query.value(1).toString();
    }
    return fingerprints << toQt(inspection.summary().fingerprint);
}

Decision readDecision(const QSqlQuery& query)
{
    const auto kindAt = [&](int column) {
        return kindNamed(query.value(column).toString().toStdString()).value_or(Kind::SetAside);
    };
    Decision decision{.range = {query.value(0).toULongLong(), query.value(1).toULongLong()},
                      .firstLine = query.value(2).toLongLong(),
                      .lastLine = query.value(3).toLongLong(),
                      .kind = kindAt(4),
                      .kinds = {kindAt(4)},
                      .decidedBy = query.value(10).toString().toStdString()};
    const auto* const state = std::ranges::find(stateNames, query.value(5).toString().toStdString());
    if (state != stateNames.end() && !query.isNull(6)) {
        decision.state = static_cast<State>(state - stateNames.begin());
        decision.readings = {{.kind = kindAt(6),
                              .column = query.value(7).toInt(),
                              .recordCount = query.value(8).toLongLong(),
                              .records = query.value(9).toByteArray().toStdString()}};
    }
    return decision;
}

void removeOverlapping(Database& database, const Inspection& inspection, ByteRange range)
{
    for (const QString& fingerprint : fingerprintsOf(database, inspection, {}))
        database.run("DELETE FROM decisions WHERE fingerprint = ? AND byte_begin < ? AND byte_end > ?",
                     {fingerprint, qulonglong{range.end}, qulonglong{range.begin}});
}

} // namespace

std::vector<SavedDecision> loadDecisions(const Workspace& workspace, const Inspection& inspection,
                                         const Control& control)
{
    Database database(workspace, Database::Access::Read);
    if (!database.exists())
        return {};
    const QString syntax = syntaxKey(inspection.dialect());
    std::vector<SavedDecision> saved;
    for (const QString& fingerprint : fingerprintsOf(database, inspection, control)) {
        QSqlQuery query = database.run(
            "SELECT byte_begin, byte_end, first_line, last_line, kind, state, reading_kind, reading_column, "
            "record_count, records, decided_by, syntax FROM decisions WHERE fingerprint = ? ORDER BY 1",
            {fingerprint});
        while (query.next())
            saved.push_back({readDecision(query), query.value(11).toString() == syntax});
    }
    return saved;
}

void saveDecision(const Workspace& workspace, const Inspection& inspection, const Decision& decision)
{
    QVariantList values{toQt(inspection.summary().fingerprint),
                        qulonglong{decision.range.begin},
                        qulonglong{decision.range.end},
                        toQt(inspection.text().origin().name),
                        qulonglong{inspection.text().size()},
                        syntaxKey(inspection.dialect()),
                        qlonglong{decision.firstLine},
                        qlonglong{decision.lastLine},
                        toQt(nameOf(decision.kind)),
                        toQt(nameOf(decision.state)),
                        toQt(decision.decidedBy),
                        QDateTime::currentDateTimeUtc().toString(Qt::ISODate)};
    if (decision.heldBack()) {
        values += QVariantList(4);
    } else {
        const Reading& reading = decision.readings.front();
        values += {toQt(nameOf(reading.kind)), reading.column, qlonglong{reading.recordCount},
                   QByteArray::fromStdString(reading.records)};
    }
    Database database(workspace, Database::Access::Write);
    database.transact([&] {
        removeOverlapping(database, inspection, decision.range);
        database.run("INSERT INTO decisions (fingerprint, byte_begin, byte_end, file_name, text_bytes, "
                     "syntax, first_line, last_line, kind, "
                     "state, decided_by, decided_at, reading_kind, reading_column, record_count, records) "
                     "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                     values);
    });
}

void removeDecisions(const Workspace& workspace, const Inspection& inspection, ByteRange range)
{
    Database database(workspace, Database::Access::Write);
    database.transact([&] { removeOverlapping(database, inspection, range); });
}

} // namespace rowmend
