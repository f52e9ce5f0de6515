#pragma once

#include "widgets/audit/audit_view.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace rowmend {

// Lists the runs of a view, in its order.
class RunModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setView(const SharedAuditView& view);
    const Run& runAt(int row) const { return *m_view->sortedRuns[static_cast<std::size_t>(row)]; }
    // Returns -1 if the run is not listed.
    int rowOf(const QString& runId) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    SharedAuditView m_view;
};

class RunTable : public QTableView {
    Q_OBJECT

public:
    RunTable();

    // The selected run stays selected if it is still listed.
    void setView(const SharedAuditView& view);
    void keyboardSearch(const QString& search) override;

signals:
    void runWanted(const rowmend::Run& run);
    void orderWanted(rowmend::RunColumn column, Qt::SortOrder order);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void fitColumns();

    RunModel* m_runs;
};

} // namespace rowmend
