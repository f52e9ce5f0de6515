#include "engine/jobs/report.h"

#include "engine/base/fingerprint.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/question_messages.h"
#include "engine/jobs/messages/value_messages.h"
#include "engine/text/lines.h"
#include "engine/text/utf8.h"
#include "engine/workspace/dialect_json.h"
#include "engine/workspace/run_store.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

constexpr int formatVersion = 1;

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

// The id depends on the content, since tomorrow's file may have the same path.
std::string sourceIdOf(const Review& review)
{
    return digestOfAll({review.summary().fingerprint}, 16);
}

std::string quarantineLine(QJsonObject object, const QString& source, std::string_view raw)
{
    object[u"_source"_s] = source;
    const std::string text(withoutLineEnd(raw));
    // Qt would drop a byte order mark at the start of the text.
    if (isValidUtf8(text))
        object[u"text"_s] = toQt(' ' + text).sliced(1);
    else
        object[u"base64"_s] = QString::fromLatin1(QByteArray::fromStdString(text).toBase64());
    return compactJson(object).toStdString() + '\n';
}

void flushIfLarge(std::string& pending, OutputFile& output)
{
    if (pending.size() < 64 * kibibyte)
        return;
    output.write(pending);
    pending.clear();
}

} // namespace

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
        flushIfLarge(pending, output);
        return allDecisions || written < usualDecisions;
    });
    output.write(pending + (written == 0 ? "]\n}\n" : "\n    ]\n}\n"));
}

void writeQuarantine(const Review& review, OutputFile& output, const Control& control)
{
    const QString source = toQt(sourceIdOf(review));
    std::string pending;
    review.forEachDecision([&](const Decision& decision) {
        control.throwIfStopped();
        if (!decision.heldBack())
            return true;
        pending += quarantineLine(decisionJson(decision, review.dialect()), source,
                                  review.inspection().text().read(decision.range));
        flushIfLarge(pending, output);
        return true;
    });
    output.write(pending);
}

std::optional<Rejection> writeRejected(const Review& review, const ColumnPlan& plan, OutputFile& output,
                                       const Control& control)
{
    const QString source = toQt(sourceIdOf(review));
    RecordChecker checker(review, plan);
    std::optional<Rejection> first;
    std::string pending;
    TextBuffer buffer;
    for (std::size_t block = 0; block < review.blockCount(); ++block) {
        control.report(Phase::Writing, block, review.blockCount());
        review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
            if (checker.check(piece) != RecordChecker::Outcome::IsRejected)
                return true;
            const Rejection& rejection = checker.rejections().front();
            first = first.value_or(rejection);
            pending += quarantineLine(
                {{u"kind"_s, u"rejected"_s},
                 {u"state"_s, u"rejected"_s},
                 {u"first_line"_s, qint64{piece.firstLine}},
                 {u"last_line"_s, qint64{piece.firstLine + piece.lines - 1}},
                 {u"column"_s, toQt(review.dialect().columns.at(plan.columns[rejection.column].source))},
                 {u"value"_s, toQt(rejection.value)},
                 {u"why"_s, expectationText(rejection, plan)}},
                source, piece.raw);
            flushIfLarge(pending, output);
            return true;
        });
    }
    output.write(pending);
    return first;
}

bool isQuarantineOf(const std::filesystem::path& path, const Review& review)
{
    // The keys are sorted, so this one comes first.
    const std::string start = R"({"_source":")" + sourceIdOf(review);
    return File::openForReading(path).readAt(0, start.size()) == start;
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
