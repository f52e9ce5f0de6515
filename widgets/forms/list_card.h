#pragma once

#include "widgets/common/controls.h"

class QStackedWidget;

namespace rowmend {

// Shows a title, a summary and buttons above either its content or the reason why there is none.
class ListCard : public QFrame {
public:
    ListCard(const QString& title, const char* summaryName, const char* emptyName);

    QPushButton* addButton(const char* name, const QString& text);
    void addTool(QWidget* tool) { m_heading->addWidget(tool); }
    void setContent(QWidget* content);
    // The footnote stands below the content, for details that do not fit into the selected row.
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
