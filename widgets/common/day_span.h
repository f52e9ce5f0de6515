#pragma once

#include <QCoreApplication>
#include <QDate>

namespace rowmend {

// Holds a range of days in local time. Both ends are inclusive.
struct DaySpan {
    Q_DECLARE_TR_FUNCTIONS(rowmend::DaySpan)

public:
    QDate first;
    QDate last;

    bool isValid() const { return first.isValid(); }
    qint64 days() const { return first.daysTo(last) + 1; }
    // Names a single day or a whole month as such, and any other span by its two ends.
    QString text() const;
    bool operator==(const DaySpan&) const = default;
};

QString momentText(const QDateTime& time);

} // namespace rowmend
