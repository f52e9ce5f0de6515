#pragma once

#include "widgets/forms/form_controls.h"

class QStandardItemModel;

namespace rowmend {

// Shows a table of short texts. Its last column takes the remaining width.
class TextTable : public RowTable {
public:
    TextTable(const char* name, const QString& title, const QStringList& headings,
              QList<int> numberColumns = {});

    void setHeadings(const QStringList& headings);
    // Makes the first row current. If `tones` are given, the first column is drawn as pills.
    void setRows(const QList<QStringList>& rows, const QList<Tone>& tones = {});
    // Keeps the scroll position, and finds the current row again by its text in the `key` column.
    void updateRows(const QList<QStringList>& rows, const QList<Tone>& tones, int key);

private:
    QStandardItemModel* m_rows;
    QList<int> m_numberColumns;
    QList<QStringList> m_texts;
};

} // namespace rowmend
