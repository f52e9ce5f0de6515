#pragma once

#include "widgets/columns/columns_session.h"

#include <QFrame>

namespace rowmend {

// A card about the selected column. It is refreshed whenever more is known.
class ColumnCard : public QFrame {
    Q_OBJECT

public:
    void showColumn(std::size_t column);

signals:
    void lineWanted(rowmend::LineNumber line, int column);

protected:
    explicit ColumnCard(ColumnsSession& session);

    virtual void refresh() = 0;
    // Where the card has another file's column, or another of this file, than at the last refresh.
    bool isNewColumn() const { return m_isNewColumn; }

    ColumnsSession& m_session;
    std::size_t m_column = 0;
    QVBoxLayout* m_body;
    QLabel* m_title;

private:
    bool m_isNewColumn = true;
};

} // namespace rowmend
