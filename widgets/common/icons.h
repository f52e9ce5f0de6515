#pragma once

#include <QIcon>

namespace rowmend {

// A line icon from resources/icons, such as "open". It is drawn when shown, so it follows the theme and the
// screen's scale.
QIcon iconNamed(const char* name);
// The same in white, for a button with the role "primary".
QIcon primaryIconNamed(const char* name);

} // namespace rowmend
