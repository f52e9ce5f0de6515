#include "widgets/forms/list_card.h"

#include <QStackedWidget>

namespace rowmend {

ListCard::ListCard(const QString& title, const char* summaryName, const char* emptyName)
    : m_summary(named(plainLabel("pill"), summaryName)), m_empty(named(paragraph("muted"), emptyName)),
      m_footnote(paragraph("footnote")), m_stack(new QStackedWidget)
{
    auto* top = withRole(new QFrame, "cardTitle");
    m_heading = rowIn(top, {11, 6, 10, 6}, 8);
    m_heading->addWidget(plainLabel("strong", title));
    m_heading->addWidget(m_summary, 0, Qt::AlignVCenter);
    m_heading->addStretch();
    m_heading->addStrut(fontMetrics().height() + 12); // The height is the same with or without a button.
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->setMargin(16);
    m_stack->addWidget(m_empty);
    QVBoxLayout* column = columnIn(withRole(this, "card"), {1, 1, 1, 3}, 0);
    column->addWidget(top);
    column->addWidget(m_stack, 1);
    column->addWidget(m_footnote);
    m_footnote->setObjectName(QLatin1String(summaryName) + QStringLiteral("Note"));
    m_footnote->hide();
}

QPushButton* ListCard::addButton(const char* name, const QString& text)
{
    auto* button = pushButton(name, text);
    m_heading->addWidget(button);
    return button;
}

void ListCard::setContent(QWidget* content)
{
    m_stack->addWidget(content);
}

void ListCard::setFootnote(const QString& text)
{
    constexpr qsizetype longest = 900;
    showBadge(m_footnote, {text.size() > longest ? text.left(longest) + u'…' : text});
}

void ListCard::showContent(const Badge& summary)
{
    showBadge(m_summary, summary);
    m_stack->setCurrentIndex(1);
}

void ListCard::showEmpty(const QString& why)
{
    m_summary->hide();
    m_empty->setText(why);
    m_stack->setCurrentWidget(m_empty);
}

} // namespace rowmend
