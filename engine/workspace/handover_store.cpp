#include "engine/workspace/handover_store.h"

#include "engine/workspace/database.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/dialect_json.h"
#include "engine/workspace/qt_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rowmend {
namespace {

constexpr auto handoverStates =
    std::to_array<std::string_view>({"sending", "queued", "skipped", "arrived", "booked"});

// The keys of `details`, for writing and reading alike. They are stored, so they never change.
template <typename Held, typename Visit>
void forEachDetail(Held& handover, const Visit& visit)
{
    visit(u"target", handover.target);
    visit(u"halted", handover.isHalted);
    visit(u"lacks_rejects", handover.lacksRejects);
    visit(u"columns", handover.load.columns);
    visit(u"provenance", handover.load.provenance);
    visit(u"reject_settings", handover.load.rejectSettings);
    visit(u"folder", handover.load.stageFolder);
    visit(u"parts", handover.load.parts);
    visit(u"database", handover.pipe.database);
    visit(u"schema", handover.pipe.schema);
    visit(u"pipe", handover.pipe.name);
    visit(u"channel", handover.channel);
    visit(u"path_in_pipe", handover.pathInPipe);
    visit(u"needs_notice", handover.needsNotice);
    visit(u"handed_at", handover.handedAt);
    visit(u"followed_at", handover.followedAt);
    visit(u"came_earlier", handover.cameEarlier);
    visit(u"was_opened", handover.wasOpened);
    visit(u"channel_dropped", handover.channelIsDropped);
    visit(u"unsent", handover.unsent);
    visit(u"committed", handover.committed);
    visit(u"loaded", handover.loaded);
    visit(u"skipped_parts", handover.skippedParts);
    visit(u"first_error", handover.firstError);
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

std::vector<Handover> handoversWhere(const Workspace& workspace, const std::string& condition,
                                     const QVariantList& values)
{
    std::vector<Handover> handovers;
    const std::string sql = std::string("SELECT ") + storedDeliveryColumns +
                            ", destination, state, details FROM handovers JOIN deliveries USING "
                            "(destination, delivery_id) WHERE " +
                            condition + " ORDER BY staged_at";
    forEachRow(workspace, sql, values, [&](const QSqlQuery& row) {
        const auto text = [&](const char* column) { return row.value(QLatin1String(column)).toString(); };
        const auto state = choiceNamed<Handover::State>(text("state"), handoverStates);
        const DetailReader details{QJsonDocument::fromJson(text("details").toUtf8())};
        if (!state || !details.json.isObject())
            throw Error(Problem::WorkspaceDamaged, workspace.databaseFile().toStdString(), "handovers");
        Handover& handover = handovers.emplace_back(Handover{
            .destination = text("destination"), .load = {storedDeliveryIn(row).delivery}, .state = *state});
        forEachDetail(handover, details);
        handover.load.partsHaveProvenance = handover.load.delivery.hasProvenance =
            handover.load.provenance == Provenance::Columns;
    });
    return handovers;
}

} // namespace

void saveHandover(const Workspace& workspace, const Handover& handover)
{
    QJsonObject details;
    forEachDetail(handover, DetailWriter{details});
    const Delivery& delivery = handover.load.delivery;
    Database database(workspace, Database::Access::Write);
    database.transact([&] {
        database.run(
            "INSERT OR REPLACE INTO handovers (destination, delivery_id, state, details) VALUES (?, ?, ?, ?)",
            {handover.destination, toQt(delivery.id), wordFor(handover.state, handoverStates),
             compactJson(details)});
        // A retry takes the delivery over.
        database.run("UPDATE deliveries SET run_id = ? WHERE destination = ? AND delivery_id = ?",
                     {toQt(delivery.runId), handover.destination, toQt(delivery.id)});
    });
}

std::optional<Handover> loadHandover(const Workspace& workspace, const QString& destination,
                                     const std::string& deliveryId)
{
    std::vector<Handover> found =
        handoversWhere(workspace, "destination = ? AND delivery_id = ?", {destination, toQt(deliveryId)});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::vector<Handover> loadHandovers(const Workspace& workspace, const QString& table, bool withBooked)
{
    const QString ending = u'.' + table.section(u'.', -1);
    return handoversWhere(
        workspace, "substr('.' || table_name, -length(?)) = ? COLLATE NOCASE AND (? OR state <> 'booked')",
        {ending, ending, withBooked});
}

std::vector<Handover> loadHandoversUnderWay(const Workspace& workspace)
{
    return handoversWhere(workspace, "state IN ('sending', 'queued')", {});
}

} // namespace rowmend
