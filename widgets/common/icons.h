#pragma once

#include <QIcon>

namespace rowmend {

// Returns an icon from resources/icons. It is rendered on demand, so it follows the theme and screen scale.
QIcon iconNamed(const char* name);
// Returns the icon in white, for a button with the role "primary".
QIcon primaryIconNamed(const char* name);

} // namespace rowmend
