// These messages are about what a file holds: an archive's members, a workbook's sheets and a text's
// sections.
#include "engine/jobs/messages/file_messages.h"

#include "engine/base/qt/qt_text.h"
#include "engine/base/short_list.h"
#include "engine/text/address.h"

namespace rowmend {
namespace {

QString unreadSheetsText(const Origin& origin)
{
    const CellTable& cells = *origin.cells;
    // Where the path names a sheet, whoever listed the sheets accounts for the others.
    if (!splitSheet(origin.path).second.empty())
        return {};
    std::vector<std::string> others;
    for (const Sheet& sheet : cells.sheets) {
        if (sheet.name != cells.sheet)
            others.push_back(sheetTitle(sheet).toStdString());
    }
    if (others.empty())
        return {};
    return translated(
               Sentence::tr(
                   "Only sheet %1 is read from this workbook, and not %2. To read another, name it{1}.")
                   .withHints("--sheet"))
        .arg(toQt(cells.sheet), toQt(shortListOf(others)));
}

QString sectionsText(const Dialect& dialect)
{
    constexpr std::size_t mostListed = 6;
    QStringList tables;
    for (std::size_t index = 0; index < std::min(dialect.sections.size(), mostListed); ++index)
        tables += sectionTitle(index + 1, dialect.sections[index]);
    const QString list =
        tables.join(u"; ") + (dialect.sections.size() > mostListed ? QStringLiteral("; …") : QString());
    if (dialect.section == 0)
        return translated(Sentence::tr(
                              "The file has several tables (%1). To read one by itself, give its number{1}.")
                              .withHints("--section"))
            .arg(list);
    return translated(
               Sentence::tr("Only section %2 of the file is read (%1). To read another, give its number{1}.")
                   .withHints("--section"))
        .arg(list, numberText(static_cast<Count>(dialect.section)));
}

} // namespace

QString sheetTitle(const Sheet& sheet)
{
    return sheet.isHidden ? Messages::tr("%1 (hidden)").arg(toQt(sheet.name)) : toQt(sheet.name);
}

QString sectionTitle(std::size_t number, const FileSection& section)
{
    return Messages::tr("Section %1, lines %2 to %3")
        .arg(numberText(static_cast<Count>(number)), numberText(section.begin.line),
             numberText(section.end.line - 1));
}

QString leftOutText(const std::filesystem::path& file, const std::vector<std::string>& names)
{
    return Messages::tr("These parts of %1 are not read: %2.")
        .arg(toQt(file.filename().native()), toQt(shortListOf(names)));
}

QString placeText(const Inspection& inspection, LineNumber line)
{
    const std::optional<CellTable>& cells = inspection.text().origin().cells;
    if (cells && cells->format == CellFormat::Workbook)
        return Messages::tr("Sheet %1, row %2").arg(toQt(cells->sheet), numberText(line));
    return Messages::tr("Line %1").arg(numberText(line));
}

QString unreadContentsText(const Review& review)
{
    const Origin& origin = review.inspection().text().origin();
    QStringList sentences;
    if (!origin.unreadMembers.empty())
        sentences +=
            translated(
                Sentence::tr("Only %1 is read from this archive, and not %2. To read another, name it{1}.")
                    .withHints("--member"))
                .arg(toQt(origin.name), toQt(shortListOf(origin.unreadMembers)));
    if (origin.cells)
        sentences += unreadSheetsText(origin);
    if (!review.dialect().sections.empty())
        sentences += sectionsText(review.dialect());
    return sentences.join(u' ').simplified();
}

} // namespace rowmend
