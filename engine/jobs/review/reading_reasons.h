#pragma once

#include "engine/heal/recut.h"

#include <QStringList>

namespace rowmend {

// Clean records from around a line: at most `most`, the nearest first.
CellRows cleanRecordsNear(const Review& review, LineNumber line, std::size_t most);

// For each reading, what speaks most against it or else for it, judged by the clean records nearby. The first
// gets both, and one that there is nothing to say about gets an empty text.
QStringList readingReasons(const Review& review, const Decision& decision);

} // namespace rowmend
