#pragma once

#include <QDateTime>
#include <QTimeZone>

#include <bitset>
#include <chrono>
#include <optional>

namespace rowmend {

// A cron expression: minute, hour, day of the month, month and day of the week, or @hourly, @daily, @weekly
// or
// @monthly. A time zone such as Europe/Berlin may follow; without one it is the machine's.
class Schedule {
public:
    // Nothing where it is not valid, or would never be due.
    static std::optional<Schedule> parse(const QString& words);

    const QString& words() const { return m_words; }
    // A time that the clocks skip is due as they do. One that they repeat is due once, unless every hour is.
    QDateTime nextAfter(const QDateTime& time) const;

private:
    using Values = std::bitset<60>;

    bool isDueOn(QDate day) const;

    QString m_words;
    QTimeZone m_zone;
    Values m_minutes;
    Values m_hours;
    Values m_days;
    Values m_months;
    Values m_weekdays; // Sunday is 0.
    bool m_eitherDayWillDo = false;
};

// "90s", "15m", "6h", "7d".
std::optional<std::chrono::seconds> durationNamed(std::string_view words);

// One of those with its unit, and not nought.
bool isGap(std::string_view words);

// How long to wait after so many failures: a minute, and then twice as long each time, up to an hour.
std::chrono::seconds retryDelay(int attempts);

} // namespace rowmend
