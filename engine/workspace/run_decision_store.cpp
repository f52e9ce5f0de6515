#include "engine/workspace/run_decision_store.h"

#include "engine/text/error.h"
#include "engine/workspace/database.h"
#include "engine/workspace/qt_text.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <span>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

// In the order of their enumerations. Only the names are stored.
constexpr auto keptDoubtNames = std::to_array<std::string_view>(
    {"none", "rivals", "neighbour", "bad_bytes", "broken_off", "repair_is_off", "names_guessed", "outdated",
     "recut", "misfit", "lone_repair"});
constexpr auto keptWayNames = std::to_array<std::string_view>({"singly", "in_bulk", "by_recipe"});

template <typename Enum>
QString keptName(Enum value, std::span<const std::string_view> names)
{
    const auto index = static_cast<std::size_t>(value);
    return toQt(names[index < names.size() ? index : 0]);
}

template <typename Enum>
Enum keptValue(const QJsonValue& name, std::span<const std::string_view> names)
{
    const auto found = std::ranges::find(names, name.toString().toStdString());
    return static_cast<Enum>(found == names.end() ? 0 : found - names.begin());
}

RunDecisions chooseDecisions(const Review& review)
{
    RunDecisions chosen{.dialect = review.dialect()};
    for (const BulkRule& rule : review.rules())
        chosen.rules.push_back({rule});
    std::vector<Decision> heldBack;
    std::vector<Decision> rest;
    std::array<std::size_t, kindCount> restOfKind{};
    review.forEachDecision([&](const Decision& decision) {
        ++chosen.total;
        if (decision.way == Way::Singly && !decision.decidedBy.empty()) {
            chosen.decisions.push_back(decision);
            return true;
        }
        if (decision.heldBack()) {
            if (heldBack.size() < mostEngineDecisionsKept)
                heldBack.push_back(decision);
        } else if (restOfKind[indexOf(decision.kind)] < mostEngineDecisionsKept) {
            ++restOfKind[indexOf(decision.kind)];
            rest.push_back(decision);
        }
        const auto rule = std::ranges::find_if(chosen.rules, [&](const KeptRule& kept) {
            return kept.rule.way == decision.way && kept.rule.kind == decision.kind &&
                   kept.rule.column == decision.ruleColumn() && decision.range.end <= kept.rule.until;
        });
        if (rule != chosen.rules.end())
            ++rule->accepted;
        return true;
    });
    // The commonest kind gives way first, so that a rare one keeps its examples.
    while (heldBack.size() + rest.size() > mostEngineDecisionsKept) {
        auto* const commonest = std::ranges::max_element(restOfKind);
        --*commonest;
        const auto kind = static_cast<Kind>(commonest - restOfKind.begin());
        rest.erase(std::ranges::find(rest.rbegin(), rest.rend(), kind, &Decision::kind).base() - 1);
    }
    chosen.decisions.insert(chosen.decisions.end(), heldBack.begin(), heldBack.end());
    chosen.decisions.insert(chosen.decisions.end(), rest.begin(), rest.end());
    return chosen;
}

QJsonObject keptDecisionJson(const Decision& decision)
{
    QJsonObject object{{u"line"_s, qint64{decision.firstLine}},
                       {u"lines"_s, qint64{decision.lines()}},
                       {u"kind"_s, toQt(nameOf(decision.kind))},
                       {u"state"_s, toQt(nameOf(decision.state))},
                       {u"doubt"_s, keptName(decision.doubt, keptDoubtNames)},
                       {u"way"_s, keptName(decision.way, keptWayNames)},
                       {u"by"_s, toQt(decision.decidedBy)},
                       {u"confidence"_s, std::floor(decision.confidence * 100) / 100},
                       {u"fields"_s, qint64{decision.fieldsFound}},
                       {u"stated"_s, qint64{decision.statedCount}},
                       {u"detail"_s, toQt(decision.detail)}};
    if (!decision.readings.empty()) {
        const Reading& reading = decision.readings.front();
        object[u"reading"] = toQt(nameOf(reading.kind));
        object[u"column"] = reading.column;
        object[u"records"] = qint64{reading.recordCount};
    }
    return object;
}

Decision keptDecisionOf(const QJsonObject& object)
{
    const auto kind = keptValue<Kind>(object[u"kind"], kindNames);
    const LineNumber line = object[u"line"].toInteger();
    return {.firstLine = line,
            .lastLine = line + object[u"lines"].toInteger() - 1,
            .kind = kind,
            .kinds = {kind},
            .state = keptValue<State>(object[u"state"], stateNames),
            .doubt = keptValue<Doubt>(object[u"doubt"], keptDoubtNames),
            .confidence = object[u"confidence"].toDouble(),
            .fieldsFound = object[u"fields"].toInteger(),
            .statedCount = object[u"stated"].toInteger(),
            .detail = object[u"detail"].toString().toStdString(),
            .readings = {{.kind = keptValue<Kind>(object[u"reading"], kindNames),
                          .column = object[u"column"].toInt(-1),
                          .recordCount = object[u"records"].toInteger()}},
            .decidedBy = object[u"by"].toString().toStdString(),
            .way = keptValue<Way>(object[u"way"], keptWayNames)};
}

QByteArray keptSetJson(const RunDecisions& kept)
{
    QJsonObject names;
    const auto nameColumn = [&](int column) {
        if (kept.dialect.width() == 0)
            return;
        const std::size_t index = static_cast<std::size_t>(std::max(column, 0)) % kept.dialect.width();
        names[QString::number(index)] = toQt(kept.dialect.columns[index]);
    };
    QJsonArray rules;
    for (const auto& [rule, accepted] : kept.rules) {
        nameColumn(rule.column);
        rules += QJsonObject{{u"kind"_s, toQt(nameOf(rule.kind))},
                             {u"column"_s, rule.column},
                             {u"way"_s, keptName(rule.way, keptWayNames)},
                             {u"by"_s, toQt(rule.decidedBy)},
                             {u"accepted"_s, qint64{accepted}}};
    }
    QJsonArray decisions;
    for (const Decision& decision : kept.decisions) {
        nameColumn(decision.column());
        decisions += keptDecisionJson(decision);
    }
    const QJsonObject set{{u"width"_s, static_cast<qint64>(kept.dialect.width())},
                          {u"names"_s, names},
                          {u"total"_s, qint64{kept.total}},
                          {u"rules"_s, rules},
                          {u"decisions"_s, decisions}};
    return QJsonDocument(set).toJson(QJsonDocument::Compact);
}

RunDecisions keptSetOf(const QJsonObject& set)
{
    constexpr int widest = 1 << 20;
    RunDecisions kept{.total = set[u"total"].toInteger()};
    const QJsonObject names = set[u"names"].toObject();
    for (int column = 0; column < std::clamp(set[u"width"].toInt(), 1, widest); ++column)
        kept.dialect.columns.push_back(names[QString::number(column)].toString().toStdString());
    for (const auto& entry : set[u"rules"].toArray()) {
        const QJsonObject rule = entry.toObject();
        kept.rules.push_back({{.kind = keptValue<Kind>(rule[u"kind"], kindNames),
                               .column = rule[u"column"].toInt(),
                               .way = keptValue<Way>(rule[u"way"], keptWayNames),
                               .decidedBy = rule[u"by"].toString().toStdString()},
                              rule[u"accepted"].toInteger()});
    }
    for (const auto& entry : set[u"decisions"].toArray())
        kept.decisions.push_back(keptDecisionOf(entry.toObject()));
    return kept;
}

} // namespace

void storeRunDecisions(const Workspace& workspace, const Run& run, const Review& review)
{
    const QByteArray json = keptSetJson(chooseDecisions(review));
    const QByteArray digest = QCryptographicHash::hash(json, QCryptographicHash::Blake2b_160);
    Database database(workspace, Database::Access::Write);
    database.transact([&] {
        database.run("INSERT OR IGNORE INTO decision_sets (digest, body) VALUES (?, ?)",
                     {digest, qCompress(json)});
        database.run(
            "INSERT OR REPLACE INTO run_decisions SELECT ?, set_id FROM decision_sets WHERE digest = ?",
            {run.runId, digest});
    });
}

std::optional<RunDecisions> loadRunDecisions(const Workspace& workspace, const QString& runId)
{
    Database database(workspace, Database::Access::Read);
    if (!database.exists())
        return std::nullopt;
    QSqlQuery query = database.run(
        "SELECT body FROM run_decisions JOIN decision_sets USING (set_id) WHERE run_id = ?", {runId});
    if (!query.next())
        return std::nullopt;
    const QJsonDocument set = QJsonDocument::fromJson(qUncompress(query.value(0).toByteArray()));
    if (!set.isObject())
        throw Error(Problem::WorkspaceDamaged, workspace.databaseFile().toStdString());
    return keptSetOf(set.object());
}

} // namespace rowmend
