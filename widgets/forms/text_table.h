#pragma once

#include "widgets/forms/form_parts.h"

class QStandardItemModel;

namespace rowmend {

// A table of short texts. Its last column takes the room that is left.
class TextTable : public RowTable {
public:
    TextTable(const char* name, const QString& title, const QStringList& headings,
              QList<int> numberColumns = {});

    void setHeadings(const QStringList& headings);
    // The first becomes current. With `tones`, the first column is a pill.
    void setRows(const QList<QStringList>& rows, const QList<Tone>& tones = {});
    // Keeps the place, and the current row by its text in the `key` column.
    void updateRows(const QList<QStringList>& rows, const QList<Tone>& tones, int key);
    // Of those that the rows stand for. Null for none.
    template <typename Item>
    const Item* chosenIn(const std::vector<Item>& items) const
    {
        return currentRow() >= 0 && currentRow() < std::ssize(items)
                   ? &items[static_cast<std::size_t>(currentRow())]
                   : nullptr;
    }
    // Below nought for none.
    int currentRow() const { return currentIndex().row(); }

private:
    QStandardItemModel* m_rows;
    QList<int> m_numberColumns;
    QList<QStringList> m_texts;
};

} // namespace rowmend
