#pragma once

#include "widgets/common/parts.h"

namespace rowmend {

// The row above the pages. Where it is too narrow, tools give up their words, the first one first.
class ToolRow : public QFrame {
public:
    ToolRow();

    QHBoxLayout& row() const { return *m_row; }
    // `compact` stands in for `tool` where room is short.
    void addTool(QWidget* tool, QWidget* compact = nullptr);
    void setToolsShown(bool shown);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    QHBoxLayout* m_row;
    std::vector<std::pair<QWidget*, QWidget*>> m_tools;
    bool m_toolsShown = true;
};

} // namespace rowmend
