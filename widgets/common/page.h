#pragma once

#include <QWidget>

namespace rowmend {

// This is the base of the main window's pages.
class Page : public QWidget {
public:
    // The window calls this on every page whenever one is chosen, even if that one is already shown.
    virtual void setShown(bool /*isShown*/) {}
};

} // namespace rowmend
