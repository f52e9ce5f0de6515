#pragma once

#include "engine/jobs/loads/loads_job.h"
#include "widgets/forms/job_status.h"

namespace rowmend {

// A part of the Loads page that asks Snowflake for itself.
class SnowflakeView : public QWidget {
    Q_OBJECT

public:
    void showPlace(const TablePlace& place);

signals:
    void filesWanted(const QStringList& paths);

protected:
    SnowflakeView(const char* statusName, Workspace workspace);

    // `content` stands above the status, and rests while a job runs.
    void setContent(QWidget* content);
    // `remark` is shown once it is read.
    virtual void read(const Badge& remark) = 0;
    // What is shown belongs to another table.
    virtual void forget() = 0;

    // Runs a job that changes something and gives a remark, and then reads again.
    using Change = std::function<Badge(const TablePlace&, const Workspace&, const Control&)>;
    void change(const QString& doing, const Change& work);

    Workspace m_workspace;
    TablePlace m_place;
    JobStatus* m_status;

private:
    std::optional<TablePlace> m_next; // It was chosen while a change ran.
    bool m_isChanging = false;
};

} // namespace rowmend
