#pragma once

#include "widgets/common/parts.h"

class QStackedWidget;

namespace rowmend {

// A card of the Loads page: a title, a summary and buttons, over its content or the reason for having none.
class LoadsCard : public QFrame {
protected:
    LoadsCard(const QString& title, const char* summaryName, const char* emptyName);

    QPushButton* addButton(const char* name, const QString& text);
    void setContent(QWidget* content);
    void showContent(const Badge& summary);
    void showEmpty(const QString& why);

private:
    QHBoxLayout* m_heading;
    QLabel* m_summary;
    QLabel* m_empty;
    QStackedWidget* m_stack;
};

} // namespace rowmend
