// Writes random dates and decimals with Qt's locales, which share no code with the conversions.
#include "engine/table/decimal.h"
#include "tests/support/converted.h"

#include <QDateTime>
#include <QLocale>

#include <gmock/gmock.h>

#include <random>

namespace rowmend::test {
namespace {

using namespace Qt::StringLiterals;

constexpr int valuesPerColumn = 60;

// Returns the column as it is written, and as it must come back.
std::pair<Record, Record> randomMoments(const QLocale& locale, const QString& pattern, unsigned seed)
{
    std::mt19937 random(seed); // NOLINT(cert-msc51-cpp)
    const bool hasTime = pattern.contains(u'm');
    std::pair<Record, Record> column;
    for (int count = 0; count < valuesPerColumn; ++count) {
        const auto second = static_cast<int>(random() % 86'400);
        const QDateTime moment(QDate(1950, 1, 1).addDays(static_cast<int>(random() % 36'500)),
                               QTime(0, 0).addSecs(pattern.contains(u's') ? second : second / 60 * 60),
                               Qt::OffsetFromUTC, (static_cast<int>(random() % 47) - 23) * 1800);
        const QString offset = pattern.contains(u'#')
                                   ? moment.toString(Qt::ISODate).sliced(19).replace(u"Z"_s, u"+00:00"_s)
                                   : QString();
        column.first.push_back(locale.toString(moment, pattern).replace(u'#', offset).toStdString());
        column.second.push_back(
            (moment.toString(hasTime ? u"yyyy-MM-ddTHH:mm:ss" : u"yyyy-MM-dd") + offset).toStdString());
    }
    return column;
}

TEST(SpellingProperty, DatesComeBackInEachSpelling)
{
    const QStringList dates = u"yyyy-MM-dd|yyyy/M/d|yyyy.MM.dd|dd.MM.yyyy|d.M.yy|dd/MM/yyyy|d/M/"
                              u"yy|dd-MM-yyyy|MM/dd/yyyy|M/d/yy|MM-dd-yy|"
                              "yy-MM-dd|yyyyMMdd|ddMMyyyy|MMddyyyy|d-MMM-yy|ddMMMyyyy|MMM d, yyyy|dddd, MMMM "
                              "d, yyyy|ddd d MMM yyyy|"
                              "yyyy-MMM-dd|yyyy年M月d日|d. M. yyyy|yyyy. MM. dd."_s.split(u'|');
    unsigned seed = 0;
    for (const QString& date : dates) {
        for (const QString& time :
             u"| HH:mm| H:mm:ss| h:mm AP| hh:mm:ss ap| HH:mm:ss#|, HH:mm #"_s.split(u'|')) {
            const auto [written, expected] = randomMoments(QLocale::c(), date + time, ++seed);
            const ConvertedColumn column = converted({written});
            ASSERT_EQ(column.values, expected) << written.front();
            ASSERT_FALSE(column.question) << written.front();
        }
    }
}

TEST(SpellingProperty, MonthsAndWeekdaysComeBackInEachLanguage)
{
    unsigned seed = 0;
    for (const QString& language :
         u"de es fr it pt nl sv da nb fi pl cs sk hr sl hu ro tr el ru uk bg lt lv et id"_s.split(u' ')) {
        for (const QString& pattern : {u"d MMMM yyyy"_s, u"dddd, d. MMMM yyyy"_s}) {
            const auto [written, expected] = randomMoments(QLocale(language), pattern, ++seed);
            EXPECT_EQ(converted({written}).values, expected) << written.front();
        }
    }
}

TEST(SpellingProperty, DecimalsComeBackInEachSpelling)
{
    std::mt19937_64 random(1); // NOLINT(cert-msc51-cpp)
    for (const QString& name : u"en_US de_DE fr_FR de_CH en_IN sv_SE C"_s.split(u' ')) {
        const QLocale locale(name);
        for (const QString& signs :
             u"%1|-%1;%1|(%1);%1|%1-;%1|\u2212%1;€ %1|€ -%1;%1 zł|-%1 zł;$%1|($%1); %1 | -%1"_s.split(u';')) {
            const int scale = std::array{1, 2, 4, 12}.at(random() % 4);
            Record written;
            Record expected;
            for (int count = 0; count < valuesPerColumn; ++count) {
                const qulonglong whole = random() >> (random() % 64);
                const QString fraction =
                    QString::number(random()).right(scale).rightJustified(scale, u'0').replace(0, 1, u'7');
                const bool isNegative = random() % 3 == 0;
                written.push_back(signs.section(u'|', int{isNegative}, int{isNegative})
                                      .arg(locale.toString(whole) + locale.decimalPoint() + fraction)
                                      .toStdString());
                expected.push_back((isNegative ? "-" : "") + std::to_string(whole) + '.' +
                                   fraction.toStdString());
            }
            ASSERT_EQ(converted({written}).values, expected) << written.front();
        }
    }
}

TEST(SpellingProperty, AColumnThatReadsBothWaysIsAlwaysAQuestion)
{
    std::mt19937 random(2); // NOLINT(cert-msc51-cpp)
    for (const QString& form : u"%1/%2/2026|%1.%2.26|%1-%2-2026 10:00|%1.%3|%1,%3|$%1,%3"_s.split(u'|')) {
        Record written;
        for (int count = 0; count < valuesPerColumn; ++count)
            written.push_back(QString(form)
                                  .replace(u"%1"_s, QString::number(1 + (random() % 12)))
                                  .replace(u"%2"_s, QString::number(1 + (random() % 12)))
                                  .replace(u"%3"_s, QString::number(100 + (random() % 900)))
                                  .toStdString());
        EXPECT_TRUE(converted({written}).question) << written.front();
    }
}

TEST(Decimals, AreComparedAndAddedExactly)
{
    const Record ascending{"-10", "-9.99", "-0.5", "0", "0.05", "0.5", "9", "10.01"};
    for (std::size_t first = 0; first < ascending.size(); ++first) {
        for (std::size_t second = 0; second < ascending.size(); ++second)
            EXPECT_EQ(compareDecimals(ascending[first], ascending[second]) <=> 0, first <=> second)
                << first << second;
    }
    EXPECT_EQ(compareDecimals("+01.50", "1.5"), 0);
    DecimalSum sum;
    for (const char* const each : {"0.1", "0.2", "-12345678901234567890", "0.005"})
        sum.add(each);
    EXPECT_EQ(sum.text(), "-12345678901234567889.695");
    sum.add(std::string(38, '9'));
    EXPECT_FALSE(sum.text());
}

} // namespace
} // namespace rowmend::test
