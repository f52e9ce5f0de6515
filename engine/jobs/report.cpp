#include "engine/jobs/report.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/question_messages.h"
#include "engine/jobs/messages/value_messages.h"
#include "engine/workspace/dialect_json.h"
#include "engine/workspace/run_store.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

constexpr int formatVersion = 1;

QJsonArray namesJson(const std::vector<std::string>& names)
{
    return QJsonArray::fromStringList(toQt(names));
}

QJsonValue driftJson(const Drift& drift)
{
    if (!drift.any())
        return {};
    return QJsonObject{{u"added"_s, namesJson(drift.added)},
                       {u"missing"_s, namesJson(drift.missing)},
                       {u"reordered"_s, drift.reordered}};
}

QJsonArray questionsJson(const std::vector<Question>& questions)
{
    QJsonArray array;
    for (const Question& question : questions) {
        QJsonArray answers;
        for (const Answer& answer : question.answers)
            answers += QJsonObject{{u"title"_s, answerTitle(question, answer)},
                                   {u"example"_s, answerExample(answer)},
                                   {u"flags"_s, namesJson(flagsOf(optionsOf(answer)))}};
        array += QJsonObject{{u"kind"_s, wordFor(question.kind(), questionKindNames)},
                             {u"why"_s, questionText(question)},
                             {u"answers"_s, answers}};
    }
    return array;
}

QJsonObject formatQuestionJson(const FormatQuestion& question, const Dialect& dialect)
{
    QJsonArray answers;
    for (const std::string& locale : question.locales)
        answers += QJsonObject{{u"title"_s, formatAnswerText(question, locale)},
                               {u"flags"_s, namesJson({localeSpec().flag(), locale})}};
    return {
        {u"kind"_s, u"format"_s}, {u"why"_s, formatQuestionText(question, dialect)}, {u"answers"_s, answers}};
}

QJsonArray totalsJson(const Review& review)
{
    constexpr auto resultNames =
        std::to_array<std::string_view>({"agrees", "agrees_if_rounded", "differs", "unproven"});
    QJsonArray array;
    for (const ControlTotal& total : review.controlTotals())
        array += QJsonObject{{u"line"_s, qint64{total.line}},
                             {u"column"_s, toQt(review.dialect().columns.at(total.column))},
                             {u"stated"_s, toQt(total.stated)},
                             {u"sum"_s, toQt(total.sum)},
                             {u"result"_s, wordFor(total.result, resultNames)}};
    return array;
}

QJsonArray causesJson(const Summary& summary)
{
    QJsonArray array;
    for (const Cause& cause : summary.causes) {
        if (const Count count = summary.ledger.findings[indexOf(cause.kind)]; count > 0)
            array += QJsonObject{{u"kind"_s, toQt(nameOf(cause.kind))},
                                 {u"count"_s, qint64{count}},
                                 {u"why"_s, causeText(cause, count)}};
    }
    return array;
}

QJsonArray sheetsJson(const Origin& origin)
{
    QJsonArray array;
    for (const Sheet& sheet : origin.cells ? origin.cells->sheets : std::vector<Sheet>())
        array += QJsonObject{{u"name"_s, toQt(sheet.name)}, {u"hidden"_s, sheet.isHidden}};
    return array;
}

QJsonArray sectionsJson(const Dialect& dialect)
{
    QJsonArray array;
    for (const FileSection& section : dialect.sections)
        array += QJsonObject{
            {u"number"_s, array.size() + 1},
            {u"first_line"_s, qint64{section.begin.line}},
            {u"last_line"_s, qint64{section.end.line - 1}},
            {u"header_line"_s, section.headerLine == 0 ? QJsonValue() : qint64{section.headerLine}},
            {u"columns"_s, namesJson(section.columns)}};
    return array;
}

QJsonObject summaryJson(const OpenedFile& file, const CheckedValues& values)
{
    const Review& review = file.review;
    constexpr std::array statusNames{"clean", "healed", "needs_review", "too_broken"};
    const Summary summary = review.summary();
    const Ledger& ledger = summary.ledger;
    const Origin& origin = review.inspection().text().origin();
    const Rejects& rejects = values.rejects;
    QJsonArray questions = questionsJson(review.inspection().questions());
    if (values.plan.question)
        questions += formatQuestionJson(*values.plan.question, review.dialect());
    return {{u"format"_s, formatVersion},
            {u"file"_s, QJsonObject{{u"name"_s, toQt(origin.name)},
                                    {u"bytes"_s, static_cast<qint64>(origin.bytes)},
                                    {u"fingerprint"_s, toQt(summary.fingerprint)},
                                    {u"incomplete"_s, isIncomplete(review)},
                                    {u"unread_members"_s, namesJson(origin.unreadMembers)}}},
            {u"sheets"_s, sheetsJson(origin)},
            {u"sections"_s, sectionsJson(review.dialect())},
            {u"dialect"_s, dialectJson(review.inspection())},
            {u"status"_s, toQt(statusNames.at(static_cast<std::size_t>(statusOf(file, values))))},
            {u"counts"_s,
             QJsonObject{{u"raw_lines"_s, qint64{ledger.rawLines}},
                         {u"records"_s, qint64{ledger.records - rejects.records - rejects.duplicates}},
                         {u"rejected"_s, qint64{rejects.records}},
                         {u"duplicates"_s, qint64{rejects.duplicates}},
                         {u"healed"_s, qint64{ledger.healed}},
                         {u"to_review"_s, qint64{ledger.toReview}},
                         {u"quarantined"_s, qint64{ledger.quarantined}}}},
            {u"lines"_s, linesJson(ledger.lines)},
            {u"recipe"_s, textOrNull(file.settings.recipe.name)},
            {u"matching_recipes"_s, QJsonArray::fromStringList(file.settings.ambiguousRecipes)},
            {u"drift"_s, driftJson(recipeDrift(review.dialect(), file.settings.recipe))},
            {u"questions"_s, questions},
            {u"totals"_s, totalsJson(review)},
            {u"causes"_s, causesJson(summary)},
            {u"findings"_s, findingsJson(ledger.findings)}};
}

} // namespace

QJsonObject decisionJson(const Decision& decision, const Dialect& dialect)
{
    constexpr double places = 10'000;
    QJsonObject object{{u"kind"_s, toQt(nameOf(decision.kind))},
                       {u"first_line"_s, qint64{decision.firstLine}},
                       {u"last_line"_s, qint64{decision.lastLine}},
                       {u"state"_s, toQt(nameOf(decision.state))},
                       {u"confidence"_s, std::floor((decision.confidence * places) + 1e-6) / places},
                       {u"why"_s, whyText(decision, dialect)}};
    if (decision.column() >= 0 && decision.state != State::Quarantined)
        object[u"column"_s] = toQt(dialect.columns.at(static_cast<std::size_t>(decision.column())));
    if (!decision.decidedBy.empty())
        object[u"decided_by"_s] = toQt(decision.decidedBy);
    return object;
}

void writeReport(const OpenedFile& file, const CheckedValues& values, bool allDecisions, OutputFile& output)
{
    const Review& review = file.review;
    constexpr Count usualDecisions = 1000;
    // The decisions are streamed into the object, since they can be millions.
    std::string pending = QJsonDocument(summaryJson(file, values)).toJson().toStdString();
    pending.resize(pending.rfind("\n}"));
    pending += ",\n    \"decisions\": [";
    Count written = 0;
    review.forEachDecision([&](const Decision& decision) {
        pending.append(written++ == 0 ? "\n        " : ",\n        ")
            .append(compactJson(decisionJson(decision, review.dialect())).toStdString());
        if (pending.size() >= 64 * kibibyte)
            output.write(std::exchange(pending, {}));
        return allDecisions || written < usualDecisions;
    });
    output.write(pending + (written == 0 ? "]\n}\n" : "\n    ]\n}\n"));
}

const QStringList& runKeys()
{
    static const QStringList keys =
        u"format run_id delivery_id run_time file_name status destination table approved_by "
        "raw_lines records healed to_review quarantined sent loaded rejected error feed"_s.split(u' ');
    return keys;
}

QJsonValue textOrNull(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonValue timeOrNull(const QDateTime& time)
{
    return textOrNull(time.toUTC().toString(Qt::ISODate));
}

QJsonObject runJson(const Run& run)
{
    return {{u"format"_s, formatVersion},
            {u"run_id"_s, run.runId},
            {u"delivery_id"_s, textOrNull(run.deliveryId)},
            {u"run_time"_s, run.time.toUTC().toString(Qt::ISODate)},
            {u"file_name"_s, run.fileName},
            {u"status"_s, wordFor(run.status, runStatusNames)},
            {u"destination"_s, run.destination},
            {u"table"_s, run.table},
            {u"approved_by"_s, run.approvedBy},
            {u"raw_lines"_s, qint64{run.rawLines}},
            {u"records"_s, qint64{run.records}},
            {u"healed"_s, qint64{run.healed}},
            {u"to_review"_s, qint64{run.toReview}},
            {u"quarantined"_s, qint64{run.quarantined}},
            {u"sent"_s, qint64{run.sent}},
            {u"loaded"_s, qint64{run.loaded}},
            {u"rejected"_s, qint64{run.rejected}},
            {u"already_delivered"_s, qint64{run.alreadyDelivered}},
            {u"removed"_s, qint64{run.removed}},
            {u"inserted"_s, qint64{run.inserted()}},
            {u"updated"_s, qint64{run.updated}},
            {u"unchanged"_s, qint64{run.unchanged}},
            {u"duplicates"_s, qint64{run.duplicates}},
            {u"withdrawn_at"_s, timeOrNull(run.withdrawnAt)},
            {u"withdrawn_by"_s, textOrNull(run.withdrawnBy)},
            {u"path"_s, pathOf(run)},
            {u"recipe"_s, textOrNull(run.recipe)},
            {u"feed"_s, feedOf(run)},
            {u"damaged_columns"_s, damagedColumnsJson(run)},
            {u"lines"_s, linesJson(run.lines)},
            {u"conflicts"_s, qint64{run.conflicts}},
            {u"findings"_s, findingsJson(run.findings)},
            {u"error"_s, textOrNull(run.error)}};
}

} // namespace rowmend
