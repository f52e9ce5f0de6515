#pragma once

#include "widgets/common/parts.h"

class QStackedWidget;

namespace rowmend {

// A card: a title, a summary and buttons, over its content or the reason for having none.
class ListCard : public QFrame {
public:
    ListCard(const QString& title, const char* summaryName, const char* emptyName);

    QPushButton* addButton(const char* name, const QString& text);
    void addTool(QWidget* tool) { m_heading->addWidget(tool); }
    void setContent(QWidget* content);
    // Below the content, for what its chosen row has no room for.
    void setFootnote(const QString& text);
    void showContent(const Badge& summary);
    void showEmpty(const QString& why);

private:
    QHBoxLayout* m_heading;
    QLabel* m_summary;
    QLabel* m_empty;
    QLabel* m_footnote;
    QStackedWidget* m_stack;
};

} // namespace rowmend
