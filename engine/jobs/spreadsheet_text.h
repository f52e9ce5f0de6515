#pragma once

#include <QString>

namespace rowmend {

// Puts an apostrophe before whatever a spreadsheet would run as a formula. Do not pass it a number.
QString withoutFormulas(const QString& text);

} // namespace rowmend
