#pragma once

class QWidget;

namespace rowmend {

// Moves the focus to the window's next area, or the one before: a bar, a card, a list or a pane.
void focusOtherArea(QWidget& window, bool forward);

} // namespace rowmend
