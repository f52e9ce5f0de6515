#pragma once

#include <QString>

namespace rowmend {

// The engine's sentences name the command line's flags in brackets, such as "(--accept-drift)". From this
// call on they come without. Call it after the translations are installed.
void hideFlagHints();
// For a sentence that the command line has stored.
QString withoutFlagHints(QString sentence);

} // namespace rowmend
