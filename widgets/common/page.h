#pragma once

#include <QWidget>

namespace rowmend {

// This is the base of the main window's pages.
class Page : public QWidget {
public:
    // The window calls this on every page whenever one is chosen, even if that one is already shown.
    virtual void setShown(bool /*isShown*/) {}

    // Otherwise, showing any widget would make Qt wrap the text of every page again, which stalls the window.
    QSize sizeHint() const override { return minimumSizeHint(); }
    bool hasHeightForWidth() const override { return false; }
    int heightForWidth(int /*width*/) const override { return -1; }
};

} // namespace rowmend
