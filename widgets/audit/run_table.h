#pragma once

#include "engine/workspace/run.h"

#include <QAbstractTableModel>
#include <QTableView>

namespace rowmend {

// Runs, the newest first.
class RunModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : quint8 {
        When,
        File,
        Table,
        RawLines,
        Records,
        Healed,
        HeldBack,
        Loaded,
        Status,
        ApprovedBy,
        Note
    };

    using QAbstractTableModel::QAbstractTableModel;

    // They come oldest first, as the engine gives them.
    void setRuns(std::vector<Run> runs);
    const Run& runAt(int row) const { return m_runs[m_runs.size() - 1 - static_cast<std::size_t>(row)]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::vector<Run> m_runs;
};

class RunTable : public QTableView {
    Q_OBJECT

public:
    RunTable();

    void setRuns(std::vector<Run> runs);

signals:
    // Empty where no run is selected.
    void runDescribed(const QString& text);

private:
    RunModel* m_runs;
};

} // namespace rowmend
