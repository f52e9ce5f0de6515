#include "engine/jobs/messages/value_messages.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/push_messages.h"
#include "engine/table/locales.h"

#include <QDate>
#include <QRegularExpression>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;
using Base = ColumnType::Base;

QString exampleOf(const Conversion& conversion)
{
    const ValueFormat& format = conversion.format;
    if (!conversion.type.isNumber()) {
        const Base base = conversion.type.base;
        const QString iso =
            base == Base::Date ? u"2025-12-31"_s : (base == Base::Time ? u"14:05"_s : u"2025-12-31 14:05"_s);
        return format.dateFormats.empty() ? iso : toQt(format.dateFormats.front().example());
    }
    const char group = format.groupMark.value_or(0);
    QString number = group == 0 ? u"1234"_s : u'1' + QString(QLatin1Char(group)) + u"234"_s;
    if (conversion.type.base != Base::Integer)
        number += QLatin1Char(format.decimalMark == ',' ? ',' : '.') + u"56"_s;
    return conversion.unit.empty() ? number : number + u' ' + toQt(conversion.unit);
}

QString wrongTypeText(const Conversion& conversion, const std::string& value)
{
    const bool hasLeadingZero = conversion.format.rejectsLeadingZeros &&
                                toQt(value).trimmed().contains(QRegularExpression(uR"(^-?0\d)"_s));
    if (conversion.type.isNumber() && hasLeadingZero)
        return Messages::tr("a code whose leading zero a number would lose");
    switch (conversion.type.base) {
    case Base::Integer: return Messages::tr("not a whole number like %1").arg(exampleOf(conversion));
    case Base::Decimal:
    case Base::Float: return Messages::tr("not a number like %1").arg(exampleOf(conversion));
    case Base::Date: return Messages::tr("not a date like %1").arg(exampleOf(conversion));
    case Base::Time: return Messages::tr("not a time like %1").arg(exampleOf(conversion));
    case Base::Timestamp: return Messages::tr("not a date and time like %1").arg(exampleOf(conversion));
    case Base::Boolean: return Messages::tr("not a word for yes or no");
    case Base::Text: break;
    }
    return violationTitle(TypeViolation::WrongType);
}

QString namesOf(const FormatQuestion::Ambiguity& ambiguity, const Dialect& dialect)
{
    std::vector<std::string> names;
    names.reserve(ambiguity.columns.size());
    for (const std::size_t column : ambiguity.columns)
        names.push_back(dialect.columns.at(column));
    return namesText(names);
}

// Returns the example as the locale reads it.
std::string readWith(const FormatQuestion::Ambiguity& ambiguity, const std::string& locale)
{
    ColumnSurvey survey;
    survey.add(ambiguity.example, {});
    const Conversion conversion =
        chooseConversions({&survey, 1}, std::vector<ColumnRequest>(1), {true}, {locale}).columns.front();
    std::string scratch;
    return std::string(conversion.apply(ambiguity.example, scratch).value.value_or(""));
}

} // namespace

QString formatText(const Conversion& conversion)
{
    const ValueFormat& format = conversion.format;
    QStringList parts;
    if (conversion.type.base == Base::Text) {
        if (conversion.isCode)
            parts += Messages::tr("codes, which a number would change");
    } else if (conversion.type.base == Base::Boolean) {
        parts += Messages::tr("yes or no");
    } else if (!format.dateFormats.empty() && format.dateFormats.front().isSerial()) {
        parts += Messages::tr("Excel serial numbers");
    } else {
        //: %1 is a date or a number.
        parts += Messages::tr("like %1").arg(exampleOf(conversion));
    }
    if (format.dateFormats.size() > 1)
        parts += Messages::tr("other formats: %1").arg(numberText(std::ssize(format.dateFormats) - 1));
    if (std::ranges::any_of(format.dateFormats, &DateFormat::hasTwoDigitYear))
        parts += Messages::tr("years %1 to %2").arg(firstTwoDigitYear).arg(firstTwoDigitYear + 99);
    if (!format.dateFormats.empty() && format.dateFormats.front().hasDate() &&
        !format.dateFormats.front().hasDay())
        parts += Messages::tr("as the month's first day");
    if (conversion.unit == "%")
        parts += Messages::tr("divided by 100");
    if (conversion.movesToUtc)
        parts += Messages::tr("stored in UTC");
    if (format.nullWords && !format.nullWords->empty())
        parts += Messages::tr("empty if %1").arg(namesText(*format.nullWords));
    if (!format.replacements.empty())
        parts += Messages::tr("replacements: %1").arg(numberText(std::ssize(format.replacements)));
    return parts.join(u"; ");
}

QString expectationText(const Rejection& rejection, const ColumnPlan& plan)
{
    const LoadColumn& column = plan.columns.at(rejection.column);
    const ColumnRules& rules = column.rules.rules();
    const Conversion* const conversion = plan.conversionOf(column);
    switch (rejection.violation) {
    case TypeViolation::WrongType:
        return wrongTypeText(
            conversion != nullptr && conversion->type.base != Base::Text
                ? *conversion
                : Conversion{column.chosenType.value_or(column.tableType.value_or(ColumnType()))},
            rejection.value);
    case TypeViolation::BelowMin: return Messages::tr("below the minimum of %1").arg(toQt(rules.min));
    case TypeViolation::AboveMax: return Messages::tr("above the maximum of %1").arg(toQt(rules.max));
    case TypeViolation::NotListed: return Messages::tr("not one of %1").arg(namesText(rules.oneOf));
    case TypeViolation::NoMatch:
        return Messages::tr("not a match for the pattern %1").arg(toQt(rules.pattern));
    default: return violationTitle(rejection.violation);
    }
}

QString rejectedText(Count rejected, const Rejection& first, const ColumnPlan& plan, Quoting quoting)
{
    QString subject = toQt(plan.columns.at(first.column).name);
    if (quoting == Quoting::WithValues && !first.value.empty())
        subject = Messages::tr("%1 (“%2”)").arg(subject, toQt(first.value).simplified());
    //: %3 is a column, and %4 is such as "too long".
    QStringList sentences{
        Messages::tr("Records that are rejected: %1. The first is on line %2, where %3 is %4.")
            .arg(numberText(rejected), numberText(first.line), subject, expectationText(first, plan))};
    const auto narrow =
        std::ranges::find_if(plan.columns, [](const LoadColumn& each) { return each.widerType.has_value(); });
    if (narrow != plan.columns.end())
        sentences += translated(Sentence::tr("Column %1 can be widened to %2, which takes its values{1}.")
                                    .withHints("--add-columns"))
                         .arg(toQt(narrow->name), toQt(narrow->widerType.value_or(ColumnType()).words()));
    else if (first.violation == TypeViolation::DuplicateKey)
        sentences += translated(Sentence::tr("Edit them, or say which record of a key to keep{1}.")
                                    .withHints("--duplicates first or last"));
    else
        sentences += Messages::tr("To include them, edit them or change the column's type or rules.");
    return sentences.join(u' ');
}

QString duplicatesText(Count duplicates)
{
    return Messages::tr("Duplicates left out: %1.").arg(numberText(duplicates));
}

QStringList conversionNotes(const ColumnPlan& plan)
{
    QStringList notes;
    std::vector<std::string> staysText;
    for (const LoadColumn& column : plan.columns) {
        const Conversion* const conversion = plan.conversionOf(column);
        const QString name = toQt(column.name);
        if (column.staysText)
            staysText.push_back(column.name);
        if (conversion == nullptr)
            continue;
        const QString format = formatText(*conversion);
        const bool changesValues = conversion->format.decimalMark == ',' || conversion->format.nullWords ||
                                   !conversion->unit.empty();
        if (column.newType && column.tableType)
            notes += Messages::tr("Column “%1” was widened to %2.").arg(name, toQt(column.newType->words()));
        else if (!format.isEmpty() && (!column.tableType || (conversion->isLenient && changesValues)))
            //: %2 is a type, and %3 is such as "like 31.12.2025".
            notes +=
                Messages::tr("Column “%1” is %2 (%3).").arg(name, toQt(conversion->type.words()), format);
    }
    if (!staysText.empty())
        notes += Messages::tr("These columns are text in the table, so their values are not converted: %1. "
                              "To get types, load the files into a new table.")
                     .arg(namesText(staysText));
    return notes;
}

QString formatQuestionText(const FormatQuestion& question, const Dialect& dialect, Quoting quoting)
{
    QStringList sentences;
    for (const auto& [ambiguity, sentence] :
         {std::pair(&question.dateOrder,
                    Messages::tr("The dates in %1 could have the day or the month first.")),
          {&question.decimalMark,
           Messages::tr("In %1, the point or comma could mark decimals or thousands.")},
          {&question.monthNames,
           Messages::tr("The months in %1 have names that differ in meaning between languages.")}}) {
        const QString names = namesOf(*ambiguity, dialect);
        if (!ambiguity->columns.empty())
            sentences += sentence.arg(quoting == Quoting::WithValues
                                          ? Messages::tr("%1 (“%2”)").arg(names, toQt(ambiguity->example))
                                          : names);
    }
    return sentences.join(u' ');
}

QString formatAnswerText(const FormatQuestion& question, const std::string& locale)
{
    if (!question.monthNames.columns.empty())
        //: %1 is a word, and %2 is the name of a month.
        return Messages::tr("%1 is %2")
            .arg(toQt(question.monthNames.example),
                 QLocale().standaloneMonthName(monthNamed(question.monthNames.example, locale)));
    QStringList parts;
    if (const auto& ambiguity = question.dateOrder; !ambiguity.columns.empty()) {
        const QDate date = QDate::fromString(toQt(readWith(ambiguity, locale)).left(10), Qt::ISODate);
        parts +=
            Messages::tr("%1 is %2").arg(toQt(ambiguity.example), QLocale().toString(date, u"d MMMM yyyy"));
    }
    if (const auto& ambiguity = question.decimalMark; !ambiguity.columns.empty()) {
        const QString number = toQt(readWith(ambiguity, locale));
        parts += number.contains(u'.') ? Messages::tr("%1 has decimals").arg(toQt(ambiguity.example))
                                       : Messages::tr("%1 is %2").arg(toQt(ambiguity.example), number);
    }
    return parts.join(u", ");
}

QString waitingForFormatText(const FormatQuestion& question, const Dialect& dialect)
{
    QStringList answers;
    for (const std::string& locale : question.locales) {
        const LocaleFormats habits = formatsOfLocale(locale).value_or(LocaleFormats());
        QStringList meanings;
        if (!question.dateOrder.columns.empty())
            meanings += habits.dateOrder == DateOrder::DayFirst ? Messages::tr("day first")
                                                                : Messages::tr("month first");
        if (!question.decimalMark.columns.empty())
            meanings +=
                habits.decimalMark == ',' ? Messages::tr("decimal comma") : Messages::tr("decimal point");
        answers +=
            u"--locale "_s + toQt(locale) + (meanings.isEmpty() ? QString() : u": "_s + meanings.join(u", "));
    }
    //: %1 says what is unclear, and %2 lists flags.
    return Messages::tr("The file waits for an answer: %1 Give it on the Columns page, or with a flag (%2).")
        .arg(formatQuestionText(question, dialect, Quoting::WithoutValues), answers.join(u"; "));
}

QString decimalText(const std::string& decimal)
{
    const QLocale locale;
    QString text = toQt(decimal);
    const qsizetype point = text.contains(u'.') ? text.indexOf(u'.') : text.size();
    text.replace(u'.', locale.decimalPoint());
    const bool hasGroups =
        !locale.numberOptions().testFlag(QLocale::OmitGroupSeparator) && !text.contains(u'e');
    for (qsizetype at = point - 3; hasGroups && at > 0 && text[at - 1].isDigit(); at -= 3)
        text.insert(at, locale.groupSeparator());
    return text;
}

QString controlTotalText(const ControlTotal& total, const Dialect& dialect)
{
    const QString line = numberText(total.line);
    const QString column = toQt(dialect.columns.at(total.column));
    const QString stated = decimalText(total.stated);
    switch (total.result) {
    case ControlTotal::Result::Agrees:
        return Messages::tr("The total on line %1 agrees with the sum of %2: %3.").arg(line, column, stated);
    case ControlTotal::Result::AgreesIfRounded:
        return Messages::tr("The total on line %1 (%3) agrees with the sum of %2 (%4), apart from rounding.")
            .arg(line, column, stated, decimalText(total.sum));
    case ControlTotal::Result::Differs:
        return Messages::tr("The file is incomplete: its total on line %1 is %3, but %2 adds up to %4. Ask "
                            "for the file again.")
            .arg(line, column, stated, decimalText(total.sum));
    case ControlTotal::Result::Unproven: break;
    }
    return Messages::tr("The figure on line %1 (%3) is not the sum of %2 (%4). It may be another kind of "
                        "figure, or include held-back records.")
        .arg(line, column, stated, decimalText(total.sum));
}

} // namespace rowmend
