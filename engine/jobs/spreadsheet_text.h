#pragma once

#include <QString>

namespace rowmend {

// Puts an apostrophe before whatever a spreadsheet would run as a formula. A negative number stays as it is.
QString withoutFormulas(const QString& text);

} // namespace rowmend
