#pragma once

#include <QCoreApplication>
#include <QDate>

namespace rowmend {

// Whole days in local time, with both ends.
struct DaySpan {
    Q_DECLARE_TR_FUNCTIONS(rowmend::DaySpan)

public:
    QDate first;
    QDate last;

    bool isValid() const { return first.isValid(); }
    qint64 days() const { return first.daysTo(last) + 1; }
    // "3 Mar 2026", "March 2026" or "2 Mar 2026 to 8 Mar 2026".
    QString text() const;
    bool operator==(const DaySpan&) const = default;
};

QString momentText(const QDateTime& time);

} // namespace rowmend
