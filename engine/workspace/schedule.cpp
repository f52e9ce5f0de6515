#include "engine/workspace/schedule.h"

#include "engine/base/qt/qt_text.h"

#include <QRegularExpression>

#include <map>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

// Returns no values if the field is invalid. `names` stand for the numbers from `least` on.
std::bitset<60> cronValues(const QString& field, int least, int most, const QString& names = {})
{
    static const QRegularExpression form(uR"(^(?:\*|(\w+)(?:-(\w+))?)(?:/([1-9]\d?))?$)"_s);
    const auto number = [&](const QString& word) {
        bool isNumber = false;
        const int value = word.toInt(&isNumber);
        const auto named = static_cast<int>(names.split(u' ').indexOf(word.toLower()));
        return isNumber ? value : (named < 0 ? -1 : least + named);
    };
    std::bitset<60> values;
    for (const QString& item : field.split(u',')) {
        const QRegularExpressionMatch match = form.match(item);
        const bool hasStep = match.hasCaptured(3);
        const int first = match.hasCaptured(1) ? number(match.captured(1)) : least;
        int last = match.hasCaptured(1) && !hasStep ? first : most;
        if (match.hasCaptured(2))
            last =
                most == 7 && first > 0 && number(match.captured(2)) == 0 ? most : number(match.captured(2));
        if (!match.hasMatch() || first < least || last > most || first > last)
            return {};
        for (int value = first; value <= last; value += hasStep ? match.captured(3).toInt() : 1)
            values.set(static_cast<std::size_t>(value));
    }
    return values;
}

} // namespace

std::optional<Schedule> Schedule::parse(const QString& words)
{
    static const std::map<QString, QString> shortForms{{u"@hourly"_s, u"0 * * * *"_s},
                                                       {u"@daily"_s, u"0 0 * * *"_s},
                                                       {u"@weekly"_s, u"0 0 * * 0"_s},
                                                       {u"@monthly"_s, u"0 0 1 * *"_s}};
    Schedule schedule;
    schedule.m_words = words.simplified();
    QStringList fields = schedule.m_words.split(u' ');
    if (const auto known = shortForms.find(fields.first()); known != shortForms.end())
        fields = known->second.split(u' ') + fields.mid(1);
    if (fields.size() < 5 || fields.size() > 6 ||
        (fields.size() == 6 && !QTimeZone::isTimeZoneIdAvailable(fields[5].toUtf8())))
        return std::nullopt;
    schedule.m_zone = fields.size() == 6 ? QTimeZone(fields[5].toUtf8()) : QTimeZone::systemTimeZone();
    if (!schedule.m_zone.isValid())
        schedule.m_zone = QTimeZone::utc();
    schedule.m_minutes = cronValues(fields[0], 0, 59);
    schedule.m_hours = cronValues(fields[1], 0, 23);
    schedule.m_days = cronValues(fields[2], 1, 31);
    schedule.m_months = cronValues(fields[3], 1, 12, u"jan feb mar apr may jun jul aug sep oct nov dec"_s);
    schedule.m_weekdays = cronValues(fields[4], 0, 7, u"sun mon tue wed thu fri sat"_s);
    schedule.m_weekdays[0] = schedule.m_weekdays[0] || schedule.m_weekdays[7];
    schedule.m_matchesEitherDay = !fields[2].startsWith(u'*') && !fields[4].startsWith(u'*');
    const bool isValid = schedule.m_minutes.any() && schedule.m_hours.any() && schedule.m_days.any() &&
                         schedule.m_weekdays.any() &&
                         schedule.nextAfter(QDateTime::currentDateTimeUtc()).isValid();
    return isValid ? std::optional(schedule) : std::nullopt;
}

bool Schedule::isDueOn(QDate day) const
{
    const bool byDay = m_days[static_cast<std::size_t>(day.day())];
    const bool byWeekday = m_weekdays[static_cast<std::size_t>(day.dayOfWeek() % 7)];
    return m_months[static_cast<std::size_t>(day.month())] &&
           (m_matchesEitherDay ? byDay || byWeekday : byDay && byWeekday);
}

QDateTime Schedule::nextAfter(const QDateTime& time) const
{
    constexpr qint64 minutesInDay = 1440;
    constexpr qint64 farthest = minutesInDay * 366 * 8; // 29 February can be eight years away.
    const auto utc = [](qint64 minute) { return QDateTime::fromSecsSinceEpoch(minute * 60, Qt::UTC); };
    const auto localMinute = [&](qint64 minute) { return minute + (m_zone.offsetFromUtc(utc(minute)) / 60); };
    const auto isDueAt = [&](qint64 clock) {
        return m_minutes[static_cast<std::size_t>(clock % 60)] &&
               m_hours[static_cast<std::size_t>(clock / 60 % 24)] && isDueOn(utc(clock).date());
    };
    const qint64 start = time.toSecsSinceEpoch() / 60;
    for (qint64 minute = start + 1; minute < start + farthest; ++minute) {
        const qint64 clock = localMinute(minute);
        // A day that is not due is skipped until two hours before midnight, in case the clocks go forward.
        if (const qint64 rest = minutesInDay - (clock % minutesInDay) - 120;
            rest > 0 && !isDueOn(utc(clock).date())) {
            minute += rest;
            continue;
        }
        const qint64 setBackBy = localMinute(minute - 120) + 120 - clock;
        if (m_hours.count() < 24 && setBackBy > 0 && localMinute(minute - setBackBy) == clock)
            continue;
        for (qint64 passed = std::min(localMinute(minute - 1) + 1, clock); passed <= clock; ++passed) {
            if (isDueAt(passed))
                return utc(minute);
        }
    }
    return {};
}

std::optional<std::chrono::seconds> durationNamed(std::string_view words)
{
    static const QRegularExpression form(uR"(^(\d{1,6})\s*([smhd]?)$)"_s);
    constexpr std::array seconds{1, 60, 3600, 86'400};
    const QRegularExpressionMatch match = form.match(toQt(words));
    if (!match.hasMatch())
        return std::nullopt;
    return std::chrono::seconds(match.captured(1).toLongLong() *
                                seconds.at(static_cast<std::size_t>(u"smhd"_s.indexOf(match.captured(2)))));
}

bool isGap(std::string_view words)
{
    return durationNamed(words).value_or(std::chrono::seconds(0)).count() > 0 &&
           words.find_first_of("smhd") != std::string_view::npos;
}

std::chrono::seconds retryDelay(int attempts)
{
    return std::chrono::minutes(std::min(60, 1 << std::clamp(attempts - 1, 0, 6)));
}

} // namespace rowmend
