#include "widgets/columns/column_cards.h"

namespace rowmend {

ColumnCard::ColumnCard(ColumnsSession& session)
    : m_session(session), m_body(columnIn(withRole(this, "card"), {12, 9, 12, 10}, 6)),
      m_title(plainLabel("strong"))
{
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_body->addWidget(m_title);
    connect(&session, &ColumnsSession::restarted, this, [this] {
        m_column = 0;
        m_isNewColumn = true;
    });
    connect(&session, &ColumnsSession::updated, this, [this] { showColumn(m_column); });
}

void ColumnCard::showColumn(std::size_t column)
{
    if (column >= m_session.keys().size())
        return;
    m_isNewColumn |= std::exchange(m_column, column) != column;
    refresh();
    m_isNewColumn = false;
}

} // namespace rowmend
