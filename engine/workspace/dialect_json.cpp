#include "engine/workspace/dialect_json.h"

#include "engine/base/qt/qt_text.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace rowmend {

using namespace Qt::StringLiterals;

QJsonObject dialectJson(const Inspection& inspection)
{
    const Dialect& dialect = inspection.dialect();
    const Syntax& syntax = dialect.syntax;
    const auto character = [](char c) { return c == 0 ? QJsonValue() : QJsonValue(toQt({&c, 1})); };
    const std::optional<CellTable>& cells = inspection.text().origin().cells;
    const bool quotes =
        !cells && (inspection.summary().usesQuotes || inspection.options().dialect.quote.has_value());
    constexpr auto formatNames = std::to_array<std::string_view>({"workbook", "html", "fixed_width"});
    QJsonArray widths;
    for (const std::size_t width : cells ? cells->widths : ColumnWidths())
        widths += static_cast<qint64>(width);
    return {
        {u"format"_s, cells ? toQt(formatNames.at(static_cast<std::size_t>(cells->format))) : u"delimited"_s},
        {u"sheet"_s, cells && !cells->sheet.empty() ? QJsonValue(toQt(cells->sheet)) : QJsonValue()},
        {u"section"_s,
         dialect.section == 0 ? QJsonValue() : QJsonValue(static_cast<qint64>(dialect.section))},
        {u"widths"_s, widths.isEmpty() ? QJsonValue() : widths},
        {u"encoding"_s, toQt(inspection.text().origin().encoding.encoding)},
        {u"delimiter"_s, syntax.delimiter.empty() ? u","_s : toQt(syntax.delimiter)},
        {u"terminator"_s, syntax.terminator.empty() ? QJsonValue() : QJsonValue(toQt(syntax.terminator))},
        {u"quote"_s, character(quotes ? syntax.quote : '\0')},
        {u"escape"_s, character(cells ? '\0' : syntax.escape)},
        {u"doubles_quotes"_s, syntax.doublesQuotes},
        {u"opening_delimiter"_s, syntax.opensWithDelimiter},
        {u"closing_delimiter"_s, syntax.closesWithDelimiter},
        {u"omits_trailing_empties"_s, dialect.omitsTrailingEmpties},
        {u"header_line"_s, dialect.headerLine == 0 ? QJsonValue() : QJsonValue(qint64{dialect.headerLine})},
        {u"columns"_s, QJsonArray::fromStringList(toQt(dialect.columns))}};
}

QString syntaxKey(const Dialect& dialect)
{
    const Syntax& syntax = dialect.syntax;
    return u"%1/%2/%3/%4"_s.arg(QString::fromLatin1(QByteArray::fromStdString(syntax.delimiter).toHex()))
               .arg(int{syntax.quote})
               .arg(int{syntax.escape})
               .arg(dialect.width()) +
           (syntax.terminator.empty()
                ? QString()
                : u'/' + QString::fromLatin1(QByteArray::fromStdString(syntax.terminator).toHex()));
}

QJsonObject findingsJson(const std::array<Count, kindCount>& findings)
{
    QJsonObject object;
    for (std::size_t kind = 0; kind < kindCount; ++kind) {
        if (findings[kind] > 0)
            object[toQt(kindNames[kind])] = qint64{findings[kind]};
    }
    return object;
}

QJsonObject linesJson(const std::array<Count, fateNames.size()>& lines)
{
    QJsonObject object;
    for (std::size_t fate = 0; fate < fateNames.size(); ++fate)
        object[toQt(fateNames[fate])] = qint64{lines[fate]};
    return object;
}

QString compactJson(const QJsonObject& object)
{
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace rowmend
