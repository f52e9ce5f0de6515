#pragma once

#include "widgets/common/parts.h"

namespace rowmend {

// The row above the pages. Where it is too narrow, tools give up their words, the first one first, and then
// the pages' tabs, the last one first.
class ToolRow : public QFrame {
public:
    ToolRow();

    QHBoxLayout& row() const { return *m_row; }
    void addTab(QWidget* tab, QWidget* compact);
    // `compact` stands in for `tool` where room is short.
    void addTool(QWidget* tool, QWidget* compact = nullptr);
    void setToolsShown(bool shown);
    // After the words of a tab have changed.
    void fit();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Item {
        QWidget* whole;
        QWidget* compact;
        bool isTool;
    };

    void add(const Item& item);

    QHBoxLayout* m_row;
    std::vector<Item> m_items; // In the order in which they fold.
    bool m_toolsShown = true;
};

} // namespace rowmend
