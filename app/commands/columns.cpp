#include "app/commands/terminal.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/value_messages.h"
#include "engine/jobs/report.h"
#include "engine/jobs/review/columns_job.h"

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

QJsonValue markJson(char mark)
{
    return mark == 0 ? QJsonValue() : QString(QLatin1Char(mark));
}

QJsonObject columnJson(const std::string& name, const ColumnStats& stats, bool isKey)
{
    const ValueFormat& format = stats.conversion.format;
    const QStringList patterns = toQt(format.patterns());
    QJsonArray spellings;
    for (const std::vector<ValueCount>& group : stats.spellings) {
        QJsonArray values;
        for (const ValueCount& each : group)
            values += toQt(each.value);
        spellings += values;
    }
    return {{u"name"_s, toQt(name)},
            {u"type"_s, toQt(stats.conversion.type.words())},
            {u"format"_s,
             patterns.size() > 1 ? QJsonArray::fromStringList(patterns) : textOrNull(patterns.value(0))},
            {u"decimal_mark"_s, markJson(format.decimalMark)},
            {u"group_mark"_s, markJson(format.groupMark.value_or(0))},
            {u"null_words"_s,
             QJsonArray::fromStringList(toQt(format.nullWords.value_or(std::vector<std::string>())))},
            {u"ambiguous"_s, stats.conversion.isAmbiguous},
            {u"misfits"_s, qint64{stats.misfits}},
            {u"empty"_s, qint64{stats.empty}},
            {u"min"_s, textOrNull(toQt(stats.least))},
            {u"max"_s, textOrNull(toQt(stats.most))},
            {u"sum"_s, textOrNull(toQt(stats.sum))},
            {u"similar_spellings"_s, spellings},
            {u"proposed_key"_s, isKey}};
}

QString remarksOn(const ColumnStats& stats, bool isKey)
{
    QStringList remarks{formatText(stats.conversion)};
    if (stats.conversion.isAmbiguous)
        remarks += Messages::tr("ambiguous");
    if (stats.misfits > 0)
        remarks += Messages::tr("misfits: %1").arg(numberText(stats.misfits));
    if (!stats.spellings.empty())
        remarks +=
            Messages::tr("values with several spellings: %1").arg(numberText(std::ssize(stats.spellings)));
    if (isKey)
        remarks += Messages::tr("could be the key");
    remarks.removeAll(QString());
    return remarks.join(u"; ");
}

} // namespace

ExitCode run(const ColumnsCommand& command, const Context& context)
{
    const OpenedFile file = inspectFile(command.file, context.reading, context.workspace, context.control);
    Recipe recipe = file.settings.recipe;
    recipe.push = layered(command.options, recipe.push);
    const TableStats table = columnStatistics(file.review, recipe, context.control);
    const std::vector<std::string> names = columnKeys(file.review.dialect());
    Listing listing({Messages::tr("Column"), Messages::tr("Type"), Messages::tr("Sum or range"),
                     Messages::tr("Remarks")});
    for (std::size_t column = 0; column < names.size(); ++column) {
        const ColumnStats& stats = table.columns[column];
        const bool isKey = table.proposedKey == column;
        listing.add(columnJson(names[column], stats, isKey),
                    {toQt(names[column]), toQt(stats.conversion.type.words()), sumOrRangeText(stats),
                     remarksOn(stats, isKey)});
    }
    tellSettings(file);
    listing.print(command.json, Messages::tr("The file has no columns."));
    tellQuestions(file.review);
    if (table.question)
        tellFormatQuestion(*table.question, file.review.dialect());
    return Success;
}

} // namespace rowmend
