#include "widgets/common/day_span.h"

#include <QLocale>

namespace rowmend {

QString DaySpan::text() const
{
    const auto dayText = [](QDate day) { return QLocale().toString(day, tr("d MMM yyyy")); };
    if (first == last)
        return dayText(first);
    if (first.day() == 1 && days() == first.daysInMonth())
        return QLocale().toString(first, tr("MMMM yyyy"));
    return tr("%1 to %2").arg(dayText(first), dayText(last));
}

QString momentText(const QDateTime& time)
{
    return QLocale().toString(time.toLocalTime(), DaySpan::tr("d MMM yyyy HH:mm"));
}

} // namespace rowmend
