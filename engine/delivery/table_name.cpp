#include "engine/delivery/table_name.h"

#include "engine/warehouse/names.h"

#include <QLocale>
#include <QRegularExpression>

namespace rowmend {
namespace {

// Returns the names as the alternatives of a regular expression.
QString monthNames(std::initializer_list<QLocale::Language> languages,
                   std::initializer_list<QLocale::FormatType> formats)
{
    constexpr int months = 12;
    QStringList names;
    for (const QLocale::Language language : languages) {
        for (const QLocale::FormatType format : formats) {
            for (int month = 1; month <= months; ++month)
                names += QLocale(language).standaloneMonthName(month, format).remove(u'.');
        }
    }
    return names.join(u'|');
}

QString anyMonth()
{
    return monthNames({QLocale::English, QLocale::German, QLocale::Spanish, QLocale::French},
                      {QLocale::LongFormat, QLocale::ShortFormat}) +
           QStringLiteral("|maerz|mrz");
}

QString withoutNumbers(const QString& fileName)
{
    const auto pattern = [](const char* text) { return QRegularExpression(QString::fromLatin1(text)); };
    static const QRegularExpression extensions = pattern(
        R"(^.*/|(\.(csv|tsv|psv|txt|dat|log|tab)(\.\d+)?|\.[a-z][a-z0-9]{0,4})?(\.(gz|zip|bz2|xz|zst))?(?=(\[[^[]*\])*$))");
    static const QRegularExpression separators = pattern(R"([^\p{L}\p{M}\p{N}]+)");
    static const QRegularExpression numbering =
        pattern(R"(^((part|batch|v|q|w|no|t)?\d+(t\d+)?z?|part|batch)$)");
    static const QRegularExpression gluedDate = pattern(R"((?<=\D)\d{4,}$)");

    QStringList words = fileName.toLower().remove(extensions).split(separators, Qt::SkipEmptyParts);
    const bool numbered = fileName.contains(pattern(R"(\d)"));
    for (qsizetype index = words.size(); numbered && index-- > 0;) {
        if (numbering.match(words[index]).hasMatch() && (index > 0 || words[index].front().isDigit()))
            words.removeAt(index);
        else
            words[index].remove(gluedDate);
    }
    const QString name = words.isEmpty() ? QStringLiteral("data") : words.join(u'_').left(60);
    return isLegalTableName(name.toStdString()) ? name : QStringLiteral("t_") + name;
}

} // namespace

QString withMonthsAsNumbers(const QString& fileName)
{
    // Short names are also words, such as "may" and "sep", so only a number beside one makes it a date.
    static const QRegularExpression dates(
        QStringLiteral(R"((?:(?<!\p{L})|(?<=\p{Ll})(?=\p{Lu}))(?:(?i:%1)(?=[-_. ]?\d)|)"
                       R"((?:(?<=\d)|(?<=\d[-_. ]))(?i:%1)(?!\p{L})|(?i:%2)(?=\.|$)))")
            .arg(anyMonth(), monthNames({QLocale::English}, {QLocale::LongFormat})),
        QRegularExpression::UseUnicodePropertiesOption);
    const QString numbered = QString(fileName).replace(dates, QStringLiteral("1000"));
    // A name that is only a date keeps its month, since nothing else would be left.
    return withoutNumbers(numbered) == withoutNumbers({}) ? fileName : numbered;
}

QString defaultTableName(const QString& fileName, const QStringList& known)
{
    static const QRegularExpression month(QStringLiteral("_?(?:%1)_?").arg(anyMonth()),
                                          QRegularExpression::CaseInsensitiveOption);
    const QString feed = withoutNumbers(withMonthsAsNumbers(fileName));
    const QString monthly = withoutNumbers(fileName);
    const auto lessMonth = [](const QString& table) { return table.toLower().remove(month).remove(u'_'); };
    const auto isMonthly = [&](const QString& table) {
        return table.compare(feed, Qt::CaseInsensitive) != 0 && lessMonth(table) == lessMonth(monthly);
    };
    const bool keepsMonth =
        known.contains(monthly, Qt::CaseInsensitive) ||
        (!known.contains(feed, Qt::CaseInsensitive) && std::ranges::any_of(known, isMonthly));
    return keepsMonth ? monthly : feed;
}

} // namespace rowmend
