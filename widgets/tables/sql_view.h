#pragma once

#include "engine/jobs/query/query_job.h"

#include <QFrame>

class QLabel;
class QPlainTextEdit;

namespace rowmend {

class JobStatus;
class ResultExportButton;
class RowGrid;

// Runs a user's read-only query, and shows the start of its result.
class SqlView : public QWidget {
    Q_OBJECT

public:
    explicit SqlView(Workspace workspace);

    // Offers `example` as the query, unless the user has written one.
    void showDestination(const QString& destination, const QString& example);

private:
    void run();
    void showResult(const Query& query, QueryResult result);
    void clearResult();

    Workspace m_workspace;
    QString m_destination;
    QPlainTextEdit* m_editor;
    JobStatus* m_status;
    JobStatus* m_exportStatus;
    ResultExportButton* m_export;
    RowGrid* m_grid;
    QLabel* m_count;
    QLabel* m_totals;
};

} // namespace rowmend
