#pragma once

#include "engine/jobs/query/query_job.h"
#include "widgets/common/job_runner.h"

#include <QFrame>
#include <QTimer>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QPushButton;

namespace rowmend {

class JobStatus;
class ResultExportButton;
class RowGrid;

// Holds a row's provenance columns.
struct RowSourceLine {
    std::string deliveryId;
    std::string fileName;
    LineNumber line = 0;
};

// Shows a table's rows, which can be sorted, filtered by value, and summed by a column.
class RowsView : public QFrame {
    Q_OBJECT

public:
    explicit RowsView(Workspace workspace);

    // Reads the table again. It keeps the filters and the order if the table is the same.
    void showTable(const TableRef& place);

signals:
    void counted(rowmend::Count tableRows);
    void sourceWanted(const rowmend::RowSourceLine& source);

private:
    QLayout* makeTools();
    void open();
    void showView(const TableView& view);
    void showFilters();
    void offerGroups();
    void fetchMissing();
    void addUpSelection();
    void sortBy(int column);
    void groupBy(const std::string& column);
    // Returns nothing unless the current cell holds a value of the table.
    std::optional<ValueFilter> filterOfCurrent() const;
    std::optional<RowSourceLine> sourceOfCurrent() const;
    void addFilter(const ValueFilter& filter);
    void openCurrent();
    void showMenu(QPoint place);

    Workspace m_workspace;
    TableRef m_place;
    ViewOptions m_options;
    std::shared_ptr<const TableView> m_view; // It is null until the table has been read with these options.
    std::optional<Count> m_fetching;         // This page is on its way, or could not be read.
    QString m_widthsFor; // It names the table and the grouping that the grid was fitted to.
    JobStatus* m_status;
    JobStatus* m_exportStatus;
    QLabel* m_count;
    QHBoxLayout* m_chips;
    QComboBox* m_group;
    QPushButton* m_source;
    ResultExportButton* m_export;
    RowGrid* m_grid;
    QLabel* m_hint;
    QLabel* m_totals;
    QTimer m_pause;
    JobRunner m_pager;
    JobRunner m_adder;
};

} // namespace rowmend
