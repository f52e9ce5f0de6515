#pragma once

#include "engine/jobs/audit/audit_job.h"

#include <QWidget>

class QComboBox;
class QDateEdit;

namespace rowmend {

// The row of choices above the audit: days, feed, destination and status.
class AuditFilters : public QWidget {
    Q_OBJECT

public:
    AuditFilters();

    AuditFilter filter() const;
    // Those that are set, but for the days.
    QStringList choiceTexts() const;
    // Lists the history's feeds and destinations, and keeps what is chosen.
    void offer(const AuditHistory& history);
    void clear();

signals:
    void changed();

private:
    QComboBox* addChoice(const char* name, const QString& purpose);
    QDateEdit* addDate(const char* name, const QString& purpose);
    void followRange();

    QComboBox* m_range;
    QWidget* m_dates;
    QDateEdit* m_first;
    QDateEdit* m_last;
    QComboBox* m_feed;
    QComboBox* m_destination;
    QComboBox* m_status;
};

} // namespace rowmend
