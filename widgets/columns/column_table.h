#pragma once

#include "widgets/columns/columns_session.h"
#include "widgets/forms/form_controls.h"

#include <QAbstractTableModel>

namespace rowmend {

// Has one row for each of the file's columns.
class ColumnModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Field : std::uint8_t {
        Name,
        Inferred,
        Format,
        SumOrRange,
        Empty,
        Distribution,
        LoadsAs,
        Remark,
        FieldCount
    };

    explicit ColumnModel(const ColumnsSession& session);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    Badge remarkOn(std::size_t column) const;

private:
    QString textOf(std::size_t column, Field field) const;
    QString figureOf(const ColumnStats& stats, Field field) const;
    QString loadedTypeOf(std::size_t column) const;

    const ColumnsSession& m_session;
};

RowTable* makeColumnTable(const ColumnsSession& session);

} // namespace rowmend
