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
    // The first becomes current.
    void setRows(const QList<QStringList>& rows);
    // Below nought for none.
    int currentRow() const { return currentIndex().row(); }

private:
    QStandardItemModel* m_rows;
    QList<int> m_numberColumns;
};

} // namespace rowmend
