#pragma once

class QMainWindow;

namespace rowmend {

// Opens a searchable list of the shortcuts of the window's menus and widgets, and of the navigation keys.
void showShortcutList(QMainWindow& window);

} // namespace rowmend
