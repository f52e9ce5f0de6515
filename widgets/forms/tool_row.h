#pragma once

#include "widgets/common/controls.h"

namespace rowmend {

// This is the tool bar above the pages. If it is too narrow, the tools collapse to icons from the first one
// on, and then the page tabs from the last one on.
class ToolRow : public QFrame {
public:
    ToolRow();

    QHBoxLayout& row() const { return *m_row; }
    void addTab(QWidget* tab, QWidget* compact) { add({tab, compact, false}); }
    // `compact` replaces `tool` if the row is too narrow.
    void addTool(QWidget* tool, QWidget* compact = nullptr) { add({tool, compact, true}); }
    void setToolsShown(bool shown);
    // Call it after the text of a tab has changed.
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
    std::vector<Item> m_items; // They are in the order in which they collapse.
    bool m_toolsShown = true;
};

} // namespace rowmend
