#pragma once

#include "engine/heal/recut.h"

#include <QStringList>

namespace rowmend {

// Returns at most `most` clean records around the line, nearest first.
CellRows cleanRecordsNear(const Review& review, LineNumber line, std::size_t most);

// Returns for each candidate the strongest reason against it, or else for it, judged by nearby clean records.
// The first candidate gets both. A text is empty if there is nothing to say.
QStringList readingReasons(const Review& review, const Decision& decision);

} // namespace rowmend
