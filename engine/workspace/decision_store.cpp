#include "engine/workspace/decision_store.h"

#include "engine/base/qt/qt_text.h"
#include "engine/workspace/database.h"
#include "engine/workspace/dialect_json.h"

#include <QDateTime>

namespace rowmend {
namespace {

// Returns the fingerprints under which decisions on this text may be stored, the shortest text first.
QStringList fingerprintsOf(Database& database, const Inspection& inspection, const Control& control)
{
    const Text& text = inspection.text();
    const QVariantList values{toQt(text.origin().name), qulonglong{text.size()}};
    QSqlQuery query = database.run(
        "SELECT text_bytes, fingerprint FROM decisions WHERE file_name = ? AND text_bytes < ? UNION "
        "SELECT text_bytes, fingerprint FROM bulk_rules WHERE file_name = ? AND text_bytes < ? ORDER BY 1",
        values + values);
    QStringList fingerprints;
    while (query.next()) {
        if (toQt(text.fingerprintOfFirst(query.value(0).toULongLong(), control)) == query.value(1).toString())
            fingerprints += query.value(1).toString();
    }
    database.requireSound(query);
    return fingerprints << toQt(inspection.summary().fingerprint);
}

Kind kindAt(const QSqlQuery& query, int column)
{
    return kindNamed(query.value(column).toString().toStdString()).value_or(Kind::SetAside);
}

Decision readDecision(const QSqlQuery& query)
{
    Decision decision{.range = {query.value(0).toULongLong(), query.value(1).toULongLong()},
                      .firstLine = query.value(2).toLongLong(),
                      .lastLine = query.value(3).toLongLong(),
                      .kind = kindAt(query, 4),
                      .kinds = {kindAt(query, 4)},
                      .holdReason = query.value(12).toBool() ? HoldReason::Recut : HoldReason::None,
                      .fieldsFound = query.value(13).toLongLong(),
                      .decidedBy = query.value(10).toString().toStdString()};
    const auto state = choiceNamed<State>(query.value(5).toString(), stateNames);
    if (state && !query.isNull(6)) {
        decision.state = *state;
        decision.candidates = {{.kind = kindAt(query, 6),
                                .column = query.value(7).toInt(),
                                .recordCount = query.value(8).toLongLong(),
                                .records = query.value(9).toByteArray().toStdString()}};
    }
    return decision;
}

// `common` holds the fingerprint, file name, text size, syntax and time.
void insertDecision(Database& database, const QVariantList& common, const Decision& decision)
{
    QVariantList values = common;
    values += {qulonglong{decision.range.begin}, qulonglong{decision.range.end},
               qlonglong{decision.firstLine},    qlonglong{decision.lastLine},
               toQt(nameOf(decision.kind)),      toQt(nameOf(decision.state)),
               toQt(decision.decidedBy),         decision.holdReason == HoldReason::Recut,
               qlonglong{decision.fieldsFound}};
    if (decision.candidates.empty()) {
        values += QVariantList(4);
    } else {
        const RepairCandidate& candidate = decision.candidates.front();
        values += {toQt(nameOf(candidate.kind)), candidate.column, qlonglong{candidate.recordCount},
                   QByteArray::fromStdString(candidate.records)};
    }
    database.run(
        "INSERT INTO decisions (fingerprint, file_name, text_bytes, syntax, decided_at, byte_begin, "
        "byte_end, first_line, last_line, kind, state, decided_by, recut, fields_found, reading_kind, "
        "reading_column, record_count, records) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
        "?)",
        values);
}

void removeOverlapping(Database& database, const QString& fingerprint, ByteRange range)
{
    // Only the last decision that begins earlier can overlap, and that bound keeps the index scan short.
    database.run(
        "DELETE FROM decisions WHERE fingerprint = ? AND byte_begin < ? AND byte_end > ? AND byte_begin >= "
        "(SELECT coalesce(max(byte_begin), 0) FROM decisions WHERE fingerprint = ? AND byte_begin <= ?)",
        {fingerprint, qulonglong{range.end}, qulonglong{range.begin}, fingerprint, qulonglong{range.begin}});
}

} // namespace

SavedWork loadDecisions(const Workspace& workspace, const Inspection& inspection, const Control& control)
{
    Database database(workspace, Database::Access::Read);
    if (!database.exists())
        return {};
    const QString syntax = syntaxKey(inspection.dialect());
    SavedWork saved;
    for (const QString& fingerprint : fingerprintsOf(database, inspection, control)) {
        QSqlQuery query = database.run(
            "SELECT byte_begin, byte_end, first_line, last_line, kind, state, reading_kind, reading_column, "
            "record_count, records, decided_by, syntax, recut, fields_found "
            "FROM decisions WHERE fingerprint = ? ORDER BY 1",
            {fingerprint});
        while (query.next())
            saved.decisions.push_back({readDecision(query), query.value(11).toString() == syntax});
        database.requireSound(query);
        query = database.run("SELECT kind, reading_column, text_bytes, decided_by FROM bulk_rules "
                             "WHERE fingerprint = ? AND syntax = ? ORDER BY rowid",
                             {fingerprint, syntax});
        while (query.next())
            saved.rules.push_back({.kind = kindAt(query, 0),
                                   .column = query.value(1).toInt(),
                                   .until = query.value(2).toULongLong(),
                                   .decidedBy = query.value(3).toString().toStdString()});
        database.requireSound(query);
    }
    return saved;
}

void saveChange(const Workspace& workspace, const Inspection& inspection, const Change& change)
{
    const QString own = toQt(inspection.summary().fingerprint);
    const QString syntax = syntaxKey(inspection.dialect());
    const QVariantList common{own, toQt(inspection.text().origin().name),
                              qulonglong{inspection.text().size()}, syntax,
                              QDateTime::currentDateTimeUtc().toString(Qt::ISODate)};
    Database database(workspace, Database::Access::Write);
    const QStringList fingerprints = fingerprintsOf(database, inspection, {});
    database.transact([&] {
        for (const QString& fingerprint : fingerprints) {
            for (const auto* const decisions : {&change.removed, &change.added}) {
                for (const Decision& decision : *decisions)
                    removeOverlapping(database, fingerprint, decision.range);
            }
        }
        for (const Decision& decision : change.added)
            insertDecision(database, common, decision);
        for (const BulkRule& rule : change.rulesRemoved)
            database.run("DELETE FROM bulk_rules WHERE fingerprint = ? AND syntax = ? AND kind = ? AND "
                         "reading_column = ?",
                         {own, syntax, toQt(nameOf(rule.kind)), rule.column});
        for (const BulkRule& rule : change.rulesAdded)
            database.run(
                "INSERT OR REPLACE INTO bulk_rules (fingerprint, file_name, text_bytes, syntax, decided_at, "
                "kind, reading_column, decided_by) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                common + QVariantList{toQt(nameOf(rule.kind)), rule.column, toQt(rule.decidedBy)});
    });
}

} // namespace rowmend
