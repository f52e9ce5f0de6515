#pragma once

class QMainWindow;

namespace rowmend {

// Opens a searchable list of the window's keys: those of its menus, those of the actions that its widgets
// hold, and the keys for moving about.
void showShortcutList(QMainWindow& window);

} // namespace rowmend
