#pragma once

class QWidget;

namespace rowmend {

// Moves the focus to the window's next or previous area. An area is a bar, a card, a list or a pane.
void focusOtherArea(QWidget& window, bool forward);

} // namespace rowmend
