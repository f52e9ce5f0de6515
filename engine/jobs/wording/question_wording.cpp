#include "engine/jobs/wording/question_wording.h"

#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/workspace/qt_text.h"

#include <QRegularExpression>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

QString codePageTitle(const std::string& encoding)
{
    const std::map<std::string, QString> regions{{"windows-1252", Words::tr("Western European")},
                                                 {"windows-1250", Words::tr("Central European")},
                                                 {"ISO-8859-2", Words::tr("Central European")},
                                                 {"windows-1254", Words::tr("Turkish")},
                                                 {"windows-1257", Words::tr("Baltic")},
                                                 {"windows-1251", Words::tr("Cyrillic")},
                                                 {"IBM850", Words::tr("DOS, Western European")},
                                                 {"IBM852", Words::tr("DOS, Central European")},
                                                 {"macintosh", Words::tr("Old Mac")},
                                                 {"SHIFT_JIS", Words::tr("Japanese")},
                                                 {"GB18030", Words::tr("Chinese")},
                                                 {"windows-949", Words::tr("Korean")}};
    const auto region = regions.find(encoding);
    return region == regions.end() ? toQt(encoding) : u"%1 (%2)"_s.arg(region->second, toQt(encoding));
}

QString headerAnswerTitle(const DialectChoices& choices)
{
    if (choices.headerLine == 0)
        return Words::tr("The file has no column names");
    if (choices.headerLastLine.value_or(0) <= *choices.headerLine)
        return Words::tr("Line %1 names the columns").arg(numberText(*choices.headerLine));
    return Words::tr("Lines %1 to %2 together name the columns")
        .arg(numberText(*choices.headerLine), numberText(*choices.headerLastLine));
}

QString columnsAnswerTitle(const Question& question, const Answer& answer)
{
    const Count width = std::ssize(answer.columns);
    if (const auto unnamed = answer.choices.unnamedColumn) {
        if (*unnamed == 1)
            return Words::tr("The first column has no name");
        return Words::tr("Column %1 has no name").arg(numberText(static_cast<Count>(*unnamed)));
    }
    const bool isWidest = std::ranges::all_of(
        question.answers, [&](const Answer& other) { return other.columns.size() <= answer.columns.size(); });
    if (question.reason == QuestionReason::TooManyNames)
        return (isWidest ? Words::tr("%1 columns: the last ones are empty")
                         : Words::tr("%1 columns: some names belong together"))
            .arg(numberText(width));
    return (isWidest ? Words::tr("%1 columns: the header is missing a name or a delimiter")
                     : Words::tr("%1 columns: some values hold the delimiter"))
        .arg(numberText(width));
}

} // namespace

QString questionTitle(const Question& question)
{
    switch (question.kind()) {
    case QuestionKind::Encoding: return Words::tr("Which spelling is right?");
    case QuestionKind::Delimiter: return Words::tr("What separates the columns?");
    case QuestionKind::Columns: return Words::tr("Which values belong under which names?");
    case QuestionKind::Header: break;
    }
    return Words::tr("Which lines name the columns?");
}

QString questionText(const Question& question)
{
    switch (question.reason) {
    case QuestionReason::CodePagesDiffer:
        return Words::tr("The file does not say its encoding, and its accented letters can be read in more "
                         "than one way.");
    case QuestionReason::TwoDelimitersFit:
        return Words::tr("Two different delimiters each split the lines into even columns.");
    case QuestionReason::OneStructuredColumn:
        return Words::tr("No delimiter splits the lines evenly, yet each line seems to hold several values.");
    case QuestionReason::TooFewNames:
        return Words::tr("The records have more values than the header has names.");
    case QuestionReason::TooManyNames:
        return Words::tr("The header has more names than the records have values.");
    case QuestionReason::FirstRowIsLikeRecords:
        return Words::tr("The first row could be a header, but it also looks like the records below it.");
    case QuestionReason::HeaderEndIsUnclear:
        return Words::tr("It is not clear where the header ends and the records begin.");
    case QuestionReason::NoNamesBelowTitles: break;
    }
    return Words::tr("There is text above the records, but no row that plainly names each column.");
}

QString answerTitle(const Question& question, const Answer& answer)
{
    switch (question.kind()) {
    case QuestionKind::Encoding: return codePageTitle(answer.encoding);
    case QuestionKind::Delimiter:
        return answer.choices.delimiter ? delimiterTitle(*answer.choices.delimiter)
                                        : Words::tr("Nothing: the file has one column");
    case QuestionKind::Columns: return columnsAnswerTitle(question, answer);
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
    return Words::tr("The file waits for an answer: %1 %2 Open it in Rowmend to compare the answers, or give "
                     "one (%3).")
        .arg(questionTitle(question), questionText(question), flags.join(u", "));
}

} // namespace rowmend
