#include "engine/jobs/messages/question_messages.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"

#include <QRegularExpression>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

QString codePageTitle(const std::string& encoding)
{
    const std::map<std::string, QString> regions{{"windows-1252", Messages::tr("Western European")},
                                                 {"windows-1250", Messages::tr("Central European")},
                                                 {"ISO-8859-2", Messages::tr("Central European")},
                                                 {"windows-1254", Messages::tr("Turkish")},
                                                 {"windows-1257", Messages::tr("Baltic")},
                                                 {"windows-1251", Messages::tr("Cyrillic")},
                                                 {"IBM850", Messages::tr("DOS, Western European")},
                                                 {"IBM852", Messages::tr("DOS, Central European")},
                                                 {"macintosh", Messages::tr("Old Mac")},
                                                 {"SHIFT_JIS", Messages::tr("Japanese")},
                                                 {"GB18030", Messages::tr("Chinese")},
                                                 {"windows-949", Messages::tr("Korean")}};
    const auto region = regions.find(encoding);
    return region == regions.end() ? toQt(encoding) : u"%1 (%2)"_s.arg(region->second, toQt(encoding));
}

QString headerAnswerTitle(const DialectChoices& choices)
{
    if (choices.headerLine == 0)
        return Messages::tr("The file has no column names");
    if (choices.headerLastLine.value_or(0) <= *choices.headerLine)
        return Messages::tr("Line %1 names the columns").arg(numberText(*choices.headerLine));
    return Messages::tr("Lines %1 to %2 together name the columns")
        .arg(numberText(*choices.headerLine), numberText(*choices.headerLastLine));
}

QString columnsAnswerTitle(const Question& question, const Answer& answer)
{
    const Count width = std::ssize(answer.columns);
    if (const auto unnamed = answer.choices.unnamedColumn) {
        if (*unnamed == 1)
            return Messages::tr("The first column has no name");
        return Messages::tr("Column %1 has no name").arg(numberText(static_cast<Count>(*unnamed)));
    }
    const bool isWidest = std::ranges::all_of(
        question.answers, [&](const Answer& other) { return other.columns.size() <= answer.columns.size(); });
    if (question.reason == QuestionReason::TooManyNames)
        return (isWidest ? Messages::tr("%1 columns: the last ones are empty")
                         : Messages::tr("%1 columns: some names belong together"))
            .arg(numberText(width));
    return (isWidest ? Messages::tr("%1 columns: the header is missing a name or a delimiter")
                     : Messages::tr("%1 columns: some values hold the delimiter"))
        .arg(numberText(width));
}

} // namespace

QString questionTitle(const Question& question)
{
    switch (question.kind()) {
    case QuestionKind::Encoding: return Messages::tr("Which spelling is right?");
    case QuestionKind::Delimiter: return Messages::tr("What separates the columns?");
    case QuestionKind::Columns: return Messages::tr("Which values belong under which names?");
    case QuestionKind::Sheet: return Messages::tr("Which sheet is to be read?");
    case QuestionKind::Section: return Messages::tr("Which section is to be read?");
    case QuestionKind::Widths: return Messages::tr("Where do the columns begin?");
    case QuestionKind::Header: break;
    }
    return Messages::tr("Which lines name the columns?");
}

QString questionText(const Question& question)
{
    switch (question.reason) {
    case QuestionReason::CodePagesDiffer:
        return Messages::tr(
            "The file does not say its encoding, and its accented letters can be read in more than one way.");
    case QuestionReason::TwoDelimitersFit:
        return Messages::tr("Two different delimiters each split the lines into even columns.");
    case QuestionReason::OneStructuredColumn:
        return Messages::tr(
            "No delimiter splits the lines evenly, yet each line seems to hold several values.");
    case QuestionReason::TooFewNames:
        return Messages::tr("The records have more values than the header has names.");
    case QuestionReason::TooManyNames:
        return Messages::tr("The header has more names than the records have values.");
    case QuestionReason::FirstRowIsLikeRecords:
        return Messages::tr("The first row could be a header, but it also looks like the records below it.");
    case QuestionReason::HeaderEndIsUnclear:
        return Messages::tr("It is not clear where the header ends and the records begin.");
    case QuestionReason::SeveralSheets: return Messages::tr("The workbook has several sheets with data.");
    case QuestionReason::SeveralSections:
        return Messages::tr("The file has several sections, each with its own header.");
    case QuestionReason::BoundariesAreUnclear:
        return Messages::tr(
            "The values are lined up with spaces, but not every boundary between two columns is certain.");
    case QuestionReason::NoNamesBelowTitles: break;
    }
    return Messages::tr("There is text above the records, but no row that plainly names each column.");
}

QString answerTitle(const Question& question, const Answer& answer)
{
    switch (question.kind()) {
    case QuestionKind::Encoding: return codePageTitle(answer.encoding);
    case QuestionKind::Delimiter:
        return answer.choices.delimiter ? delimiterTitle(*answer.choices.delimiter)
                                        : Messages::tr("Nothing: the file has one column");
    case QuestionKind::Columns: return columnsAnswerTitle(question, answer);
    case QuestionKind::Sheet: return Messages::tr("Sheet %1").arg(sheetTitle(answer.sheet));
    case QuestionKind::Section:
        return answer.choices.section == 0U
                   ? Messages::tr("All of them, as one table")
                   : Messages::tr("Section %1").arg(numberText(static_cast<Count>(*answer.choices.section)));
    case QuestionKind::Widths:
        return answer.widths.empty()
                   ? Messages::tr("Nowhere: the file has one column")
                   : Messages::tr("%1 columns of fixed width").arg(numberText(std::ssize(answer.widths)));
    case QuestionKind::Header: break;
    }
    return headerAnswerTitle(answer.choices);
}

QString answerExample(const Answer& answer)
{
    constexpr std::size_t mostNames = 8;
    constexpr qsizetype longestName = 30;
    const auto shortened = [](const std::string& text) {
        const QString name = toQt(text).simplified();
        return name.size() <= longestName ? name : name.left(longestName - 1) + u'…';
    };
    if (answer.columns.empty())
        return shortened(answer.example);
    QStringList names;
    for (const std::string& name : columnKeys({.columns = answer.columns})) {
        if (names.size() == mostNames)
            return names.join(u" · ") + u" · …"_s;
        names += shortened(name);
    }
    return names.join(u" · ");
}

QString answerFlags(const Answer& answer)
{
    static const QRegularExpression plain(uR"(^[\w,.:-]+$)"_s);
    QStringList words;
    for (const std::string& flag : flagsOf(optionsOf(answer))) {
        QString word = toQt(flag);
        words += plain.match(word).hasMatch() ? word : u'\'' + word.replace(u"'"_s, uR"('\'')"_s) + u'\'';
    }
    return words.join(u' ');
}

QString waitingForAnswerText(const Question& question)
{
    QStringList flags;
    std::ranges::transform(question.answers, std::back_inserter(flags), answerFlags);
    //: %1 is the question, %2 says why it is asked, and %3 lists flags.
    return Messages::tr("The file waits for an answer: %1 %2 Open it in Rowmend to compare the answers, or "
                        "give one (%3).")
        .arg(questionTitle(question), questionText(question), flags.join(u", "));
}

} // namespace rowmend
