#include "engine/workspace/pending_ingest_store.h"

#include "engine/base/qt/qt_text.h"
#include "engine/workspace/database.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/dialect_json.h"
#include "engine/workspace/errors.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rowmend {
namespace {

constexpr auto ingestStates =
    std::to_array<std::string_view>({"sending", "queued", "skipped", "arrived", "booked"});

// Lists the keys of `details` for both writing and reading. They are stored, so they never change.
template <typename Ingest, typename Visit>
void forEachDetail(Ingest& ingest, const Visit& visit)
{
    visit(u"target", ingest.target);
    visit(u"halted", ingest.isHalted);
    visit(u"lacks_rejects", ingest.lacksRejects);
    visit(u"columns", ingest.load.columns);
    visit(u"provenance", ingest.load.provenance);
    visit(u"reject_settings", ingest.load.rejectSettings);
    visit(u"folder", ingest.load.stageFolder);
    visit(u"parts", ingest.load.parts);
    visit(u"database", ingest.pipe.database);
    visit(u"schema", ingest.pipe.schema);
    visit(u"pipe", ingest.pipe.name);
    visit(u"channel", ingest.channel);
    visit(u"path_in_pipe", ingest.pathInPipe);
    visit(u"needs_notice", ingest.needsNotice);
    visit(u"handed_at", ingest.startedAt);
    visit(u"followed_at", ingest.followedAt);
    visit(u"came_earlier", ingest.cameEarlier);
    visit(u"was_opened", ingest.wasOpened);
    visit(u"channel_dropped", ingest.channelIsDropped);
    visit(u"unsent", ingest.unsent);
    visit(u"committed", ingest.committed);
    visit(u"loaded", ingest.loaded);
    visit(u"skipped_parts", ingest.skippedParts);
    visit(u"first_error", ingest.firstError);
}

struct DetailWriter {
    QJsonObject& json;

    void operator()(QStringView key, const std::string& text) const { json[key] = toQt(text); }
    void operator()(QStringView key, bool flag) const { json[key] = flag; }
    void operator()(QStringView key, Count count) const { json[key] = qint64{count}; }
    void operator()(QStringView key, const QDateTime& time) const { json[key] = storedTime(time); }
    void operator()(QStringView key, Provenance provenance) const
    {
        json[key] = wordFor(provenance, provenanceNames);
    }
    void operator()(QStringView key, const std::vector<std::string>& texts) const
    {
        json[key] = QJsonArray::fromStringList(toQt(texts));
    }
};

struct DetailReader {
    QJsonDocument json;

    void operator()(QStringView key, std::string& text) const { text = json[key].toString().toStdString(); }
    void operator()(QStringView key, bool& flag) const { flag = json[key].toBool(); }
    void operator()(QStringView key, Count& count) const { count = json[key].toInteger(); }
    void operator()(QStringView key, QDateTime& time) const { time = timeStored(json[key].toString()); }
    void operator()(QStringView key, Provenance& provenance) const
    {
        provenance =
            choiceNamed<Provenance>(json[key].toString(), provenanceNames).value_or(Provenance::None);
    }
    void operator()(QStringView key, std::vector<std::string>& texts) const
    {
        for (const QJsonValue text : json[key].toArray())
            texts.push_back(text.toString().toStdString());
    }
};

std::vector<PendingIngest> ingestsWhere(const Workspace& workspace, const std::string& condition,
                                        const QVariantList& values)
{
    std::vector<PendingIngest> ingests;
    const std::string sql = std::string("SELECT ") + storedDeliveryColumns +
                            ", destination, state, details FROM handovers JOIN deliveries USING "
                            "(destination, delivery_id) WHERE " +
                            condition + " ORDER BY staged_at";
    forEachRow(workspace, sql, values, [&](const QSqlQuery& row) {
        const auto text = [&](const char* column) { return row.value(QLatin1String(column)).toString(); };
        const auto state = choiceNamed<PendingIngest::State>(text("state"), ingestStates);
        const DetailReader details{QJsonDocument::fromJson(text("details").toUtf8())};
        if (!state || !details.json.isObject())
            throw Error(WorkspaceError::Damaged, workspace.databaseFile().toStdString(), "handovers");
        PendingIngest& ingest = ingests.emplace_back(PendingIngest{
            .destination = text("destination"), .load = {storedDeliveryIn(row).delivery}, .state = *state});
        forEachDetail(ingest, details);
        ingest.load.partsHaveProvenance = ingest.load.delivery.hasProvenance =
            ingest.load.provenance == Provenance::Columns;
    });
    return ingests;
}

} // namespace

void saveIngest(const PushLock& lock, const PendingIngest& ingest)
{
    QJsonObject details;
    forEachDetail(ingest, DetailWriter{details});
    const Delivery& delivery = ingest.load.delivery;
    Database database(lock.workspace(), Database::Access::Write);
    database.transact([&] {
        database.run(
            "INSERT OR REPLACE INTO handovers (destination, delivery_id, state, details) VALUES (?, ?, ?, ?)",
            {ingest.destination, toQt(delivery.id), wordFor(ingest.state, ingestStates),
             compactJson(details)});
        // After a retry, the delivery belongs to the new run.
        database.run("UPDATE deliveries SET run_id = ? WHERE destination = ? AND delivery_id = ?",
                     {toQt(delivery.runId), ingest.destination, toQt(delivery.id)});
    });
}

std::optional<PendingIngest> loadIngest(const Workspace& workspace, const QString& destination,
                                        const std::string& deliveryId)
{
    std::vector<PendingIngest> found =
        ingestsWhere(workspace, "destination = ? AND delivery_id = ?", {destination, toQt(deliveryId)});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<PendingIngest> loadIngests(const Workspace& workspace, const QString& table, Ingests which)
{
    const QString ending = u'.' + table.section(u'.', -1);
    return ingestsWhere(
        workspace, "substr('.' || table_name, -length(?)) = ? COLLATE NOCASE AND (? OR state <> 'booked')",
        {ending, ending, which == Ingests::All});
}

std::vector<PendingIngest> loadIngestsUnderWay(const Workspace& workspace)
{
    return ingestsWhere(workspace, "state IN ('sending', 'queued')", {});
}

} // namespace rowmend
