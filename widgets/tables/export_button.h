#pragma once

#include "engine/jobs/query/query_job.h"
#include "widgets/forms/job_status.h"

namespace rowmend {

// Asks for a file and writes all rows of a query to it. `status` shows the job, and can stop it.
class ResultExportButton : public QPushButton {
    Q_OBJECT

public:
    ResultExportButton(const char* name, Workspace workspace, JobStatus& status);

    // Without a query the button is disabled.
    void setQuery(std::optional<Query> query, const QString& fileStem = {});

private:
    void write(const Query& query, const QString& path);

    Workspace m_workspace;
    JobStatus& m_status;
    std::optional<Query> m_query;
    QString m_fileStem;
};

} // namespace rowmend
