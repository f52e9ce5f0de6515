#pragma once

#include "widgets/review/decider.h"
#include "widgets/review/field_table.h"

namespace rowmend {

// Holds the records being edited, one after another. Each has a row for every column and every extra field.
// The values stay bytes, and an edit replaces only the characters that it changed.
class DraftModel : public FieldModel {
    Q_OBJECT

public:
    DraftModel(const RecordDraft& draft, Dialect dialect, QObject* parent);

    const CellRows& records() const { return m_records; }
    const Dialect& dialect() const { return m_dialect; }
    bool fits() const;
    // Returns the row of the first value that contains U+FFFD, or -1.
    int firstRowWithLostBytes() const;
    // Returns the row to start editing in. `column` is the damaged column, or -1.
    int startRow(int column) const;

    bool hasField(int row) const { return cellAt(row) != nullptr; }
    bool hasNextField(int row) const;
    bool isNull(int row) const { return hasField(row) && cellAt(row)->null; }
    bool isShort(int row) const;
    bool canUndo() const { return !m_earlier.empty(); }

    // The delimiter between the two fields becomes part of the value.
    void mergeWithNext(int row);
    void insertField(int row);
    void removeField(int row);
    void fillUp(int row);
    // Any value becomes NULL, and NULL becomes empty text.
    void toggleNull(int row);
    // Returns the row that was changed.
    int undo();

    int rowCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    FieldLook lookOf(const QModelIndex& index) const override;
    bool startsRecord(int row) const override;

signals:
    void changed();

private:
    struct Place {
        std::size_t record = 0;
        std::size_t field = 0;
    };
    using Edit = std::function<void(std::vector<Cell>& record, std::vector<Cell>::iterator field)>;

    int rowsFor(const CellRows& records) const;
    Place placeOf(int row) const;
    const Cell* cellAt(int row) const;
    FieldLook plainLookOf(const QModelIndex& index) const;
    void edit(int row, const Edit& change);
    void replaceAll(CellRows records);

    Dialect m_dialect;
    CellRows m_records;
    std::vector<Cell> m_nearby;
    std::vector<std::pair<CellRows, int>> m_earlier;
};

} // namespace rowmend
