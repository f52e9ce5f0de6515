#pragma once

#include <QDateTime>
#include <QTimeZone>

#include <bitset>
#include <chrono>
#include <optional>

namespace rowmend {

// Holds a cron expression (minute, hour, day of month, month, day of week), or @hourly, @daily, @weekly or
// @monthly. A time zone such as Europe/Berlin may follow; the default is the machine's.
class Schedule {
public:
    // Returns std::nullopt if the expression is invalid, or would never be due.
    static std::optional<Schedule> parse(const QString& words);

    const QString& words() const { return m_words; }
    // If daylight saving skips the scheduled time, it is due right after the change. A repeated time is due
    // only once, unless the schedule runs every hour.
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
    bool m_matchesEitherDay = false;
};

// Parses a number with the unit s, m, h or d. A bare number means seconds.
std::optional<std::chrono::seconds> durationNamed(std::string_view words);

// Returns whether the text is a nonzero duration with an explicit unit.
bool isGap(std::string_view words);

// Returns one minute after the first failure, and twice as long after each further one, up to an hour.
std::chrono::seconds retryDelay(int attempts);

} // namespace rowmend
