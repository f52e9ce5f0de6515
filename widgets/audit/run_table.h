#pragma once

#include "widgets/audit/audit_view.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace rowmend {

// Lists runs, the newest first.
class RunModel : public QAbstractTableModel {
    Q_OBJECT

public:
    // NOLINTNEXTLINE(performance-enum-size): with a base type, lupdate loses track of the namespace.
    enum Column { When, File, Feed, RawLines, Records, Healed, HeldBack, Loaded, Status, ApprovedBy, Note };

    using QAbstractTableModel::QAbstractTableModel;

    void setView(const SharedAuditView& view);
    const Run& runAt(int row) const
    {
        return *m_view->runs[m_view->runs.size() - 1 - static_cast<std::size_t>(row)];
    }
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

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void fitColumns();

    RunModel* m_runs;
};

} // namespace rowmend
