#include "engine/workspace/run_decision_store.h"

#include "engine/base/qt/qt_text.h"
#include "engine/workspace/database.h"
#include "engine/workspace/errors.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>
#include <span>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

// The names follow the order of their enumerations. Only the names are stored.
constexpr auto holdReasonNames = std::to_array<std::string_view>(
    {"none", "rivals", "neighbour", "bad_bytes", "broken_off", "repair_is_off", "names_guessed", "outdated",
     "recut", "misfit", "lone_repair"});
constexpr auto decisionSourceNames = std::to_array<std::string_view>({"singly", "in_bulk", "by_recipe"});

template <typename Enum>
Enum enumNamed(const QJsonValue& name, std::span<const std::string_view> names)
{
    return choiceNamed<Enum>(name.toString(), names).value_or(Enum{});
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
        if (decision.source == DecisionSource::Singly && !decision.decidedBy.empty()) {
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
            return kept.rule.source == decision.source && kept.rule.kind == decision.kind &&
                   kept.rule.column == decision.ruleColumn() && decision.range.end <= kept.rule.until;
        });
        if (rule != chosen.rules.end())
            ++rule->accepted;
        return true;
    });
    // The commonest kind is trimmed first, so that a rare kind keeps its examples.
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

QJsonObject storedDecisionJson(const Decision& decision)
{
    QJsonObject object{{u"line"_s, qint64{decision.firstLine}},
                       {u"lines"_s, qint64{decision.lines()}},
                       {u"kind"_s, toQt(nameOf(decision.kind))},
                       {u"state"_s, toQt(nameOf(decision.state))},
                       {u"doubt"_s, wordFor(decision.holdReason, holdReasonNames)},
                       {u"way"_s, wordFor(decision.source, decisionSourceNames)},
                       {u"by"_s, toQt(decision.decidedBy)},
                       {u"confidence"_s, std::floor(decision.confidence * 100) / 100},
                       {u"fields"_s, qint64{decision.fieldsFound}},
                       {u"stated"_s, qint64{decision.statedCount}},
                       {u"detail"_s, toQt(decision.detail)}};
    if (!decision.candidates.empty()) {
        const RepairCandidate& candidate = decision.candidates.front();
        object[u"reading"] = toQt(nameOf(candidate.kind));
        object[u"column"] = candidate.column;
        object[u"records"] = qint64{candidate.recordCount};
    }
    return object;
}

Decision parseStoredDecision(const QJsonObject& object)
{
    const auto kind = enumNamed<Kind>(object[u"kind"], kindNames);
    const LineNumber line = object[u"line"].toInteger();
    return {.firstLine = line,
            .lastLine = line + object[u"lines"].toInteger() - 1,
            .kind = kind,
            .kinds = {kind},
            .state = enumNamed<State>(object[u"state"], stateNames),
            .holdReason = enumNamed<HoldReason>(object[u"doubt"], holdReasonNames),
            .confidence = object[u"confidence"].toDouble(),
            .fieldsFound = object[u"fields"].toInteger(),
            .statedCount = object[u"stated"].toInteger(),
            .detail = object[u"detail"].toString().toStdString(),
            .candidates = {{.kind = enumNamed<Kind>(object[u"reading"], kindNames),
                            .column = object[u"column"].toInt(-1),
                            .recordCount = object[u"records"].toInteger()}},
            .decidedBy = object[u"by"].toString().toStdString(),
            .source = enumNamed<DecisionSource>(object[u"way"], decisionSourceNames)};
}

QByteArray decisionSetJson(const RunDecisions& kept)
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
                             {u"way"_s, wordFor(rule.source, decisionSourceNames)},
                             {u"by"_s, toQt(rule.decidedBy)},
                             {u"accepted"_s, qint64{accepted}}};
    }
    QJsonArray decisions;
    for (const Decision& decision : kept.decisions) {
        nameColumn(decision.column());
        decisions += storedDecisionJson(decision);
    }
    const QJsonObject set{{u"width"_s, static_cast<qint64>(kept.dialect.width())},
                          {u"names"_s, names},
                          {u"total"_s, qint64{kept.total}},
                          {u"rules"_s, rules},
                          {u"decisions"_s, decisions}};
    return QJsonDocument(set).toJson(QJsonDocument::Compact);
}

RunDecisions parseDecisionSet(const QJsonObject& set)
{
    constexpr int widest = 1 << 20;
    RunDecisions kept{.total = set[u"total"].toInteger()};
    const QJsonObject names = set[u"names"].toObject();
    for (int column = 0; column < std::clamp(set[u"width"].toInt(), 1, widest); ++column)
        kept.dialect.columns.push_back(names[QString::number(column)].toString().toStdString());
    for (const QJsonValue rule : set[u"rules"].toArray()) {
        kept.rules.push_back({{.kind = enumNamed<Kind>(rule[u"kind"], kindNames),
                               .column = rule[u"column"].toInt(),
                               .source = enumNamed<DecisionSource>(rule[u"way"], decisionSourceNames),
                               .decidedBy = rule[u"by"].toString().toStdString()},
                              rule[u"accepted"].toInteger()});
    }
    for (const auto& entry : set[u"decisions"].toArray())
        kept.decisions.push_back(parseStoredDecision(entry.toObject()));
    return kept;
}

} // namespace

void storeRunDecisions(const Workspace& workspace, const Run& run, const Review& review)
{
    const QByteArray json = decisionSetJson(chooseDecisions(review));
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
    std::optional<RunDecisions> decisions;
    const char* const sql =
        "SELECT body FROM run_decisions JOIN decision_sets USING (set_id) WHERE run_id = ?";
    forEachRow(workspace, sql, {runId}, [&](const QSqlQuery& row) {
        const QJsonDocument set = QJsonDocument::fromJson(qUncompress(row.value(0).toByteArray()));
        if (!set.isObject())
            throw Error(WorkspaceError::Damaged, workspace.databaseFile().toStdString());
        decisions = parseDecisionSet(set.object());
    });
    return decisions;
}

} // namespace rowmend
