#include "engine/warehouse/delivery_details.h"

#include "engine/base/qt/qt_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

QJsonObject textsByNameJson(const std::map<std::string, std::string>& texts)
{
    QJsonObject object;
    for (const auto& [name, text] : texts)
        object[toQt(name)] = toQt(text);
    return object;
}

std::map<std::string, std::string> textsByNameIn(const QJsonObject& object)
{
    std::map<std::string, std::string> texts;
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        texts[entry.key().toStdString()] = entry->toString().toStdString();
    return texts;
}

QJsonArray setJson(const std::set<std::string>& texts)
{
    return QJsonArray::fromStringList(toQt(std::vector(texts.begin(), texts.end())));
}

std::set<std::string> setIn(const QJsonValue& array)
{
    std::set<std::string> texts;
    for (const QJsonValue text : array.toArray())
        texts.insert(text.toString().toStdString());
    return texts;
}

std::string storedJson(const QJsonObject& object)
{
    return object.isEmpty() ? "" : QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

QJsonObject objectIn(const std::string& json)
{
    return QJsonDocument::fromJson(QByteArray::fromStdString(json)).object();
}

} // namespace

std::string shortenedColumnsJson(const ShortenedColumns& columns)
{
    return storedJson(textsByNameJson(columns));
}

ShortenedColumns parseShortenedColumns(const std::string& json)
{
    return textsByNameIn(objectIn(json));
}

std::string detailsJson(const Delivery& delivery)
{
    QJsonObject details;
    if (!delivery.ownColumns.types.empty())
        details[u"column_types"] = textsByNameJson(delivery.ownColumns.types);
    if (!delivery.ownColumns.added.empty())
        details[u"added_columns"] = setJson(delivery.ownColumns.added);
    if (!delivery.ownColumns.units.empty())
        details[u"column_units"] = textsByNameJson(delivery.ownColumns.units);
    if (!delivery.ownColumns.key.empty())
        details[u"key_columns"] = setJson(delivery.ownColumns.key);
    if (const auto& merge = delivery.merge) {
        QJsonObject overwritten;
        for (const auto& [id, rows] : merge->overwritten)
            overwritten[toQt(id)] = qint64{rows};
        details[u"merge"] = QJsonObject{{u"own_rows"_s, qint64{merge->ownRows}},
                                        {u"updated"_s, qint64{merge->updated}},
                                        {u"unchanged"_s, qint64{merge->unchanged}},
                                        {u"skipped"_s, qint64{merge->skipped}},
                                        {u"overwritten"_s, overwritten},
                                        {u"relies_on"_s, setJson(merge->reliesOn)},
                                        {u"former_ids"_s, setJson(merge->formerIds)}};
    }
    return storedJson(details);
}

void parseDetails(const std::string& json, Delivery& delivery)
{
    const QJsonObject details = objectIn(json);
    delivery.ownColumns = {
        textsByNameIn(details[u"column_types"].toObject()), setIn(details[u"added_columns"]),
        textsByNameIn(details[u"column_units"].toObject()), setIn(details[u"key_columns"])};
    const QJsonObject merge = details[u"merge"].toObject();
    if (merge.isEmpty())
        return;
    MergeOutcome& outcome = delivery.merge.emplace(MergeOutcome{.ownRows = merge[u"own_rows"].toInteger(),
                                                                .updated = merge[u"updated"].toInteger(),
                                                                .unchanged = merge[u"unchanged"].toInteger(),
                                                                .skipped = merge[u"skipped"].toInteger(),
                                                                .reliesOn = setIn(merge[u"relies_on"]),
                                                                .formerIds = setIn(merge[u"former_ids"])});
    const QJsonObject overwritten = merge[u"overwritten"].toObject();
    for (auto entry = overwritten.begin(); entry != overwritten.end(); ++entry)
        outcome.overwritten[entry.key().toStdString()] = entry->toInteger();
}

} // namespace rowmend
