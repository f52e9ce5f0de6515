#pragma once

#include "engine/jobs/audit/audit_job.h"

#include <QWidget>

class QComboBox;
class QDateEdit;

namespace rowmend {

// Lets the user filter the audit by days, feed, destination and status.
class AuditFilters : public QWidget {
    Q_OBJECT

public:
    AuditFilters();

    AuditFilter filter() const;
    // Describes each filter that is set, except for the days.
    QStringList choiceTexts() const;
    // Lists the history's feeds and destinations, and keeps the selection.
    void offer(const AuditHistory& history);
    void chooseFeed(const QString& feed);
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
