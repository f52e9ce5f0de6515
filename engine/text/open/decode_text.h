#pragma once

#include "engine/text/text.h"

namespace rowmend {

// Returns the file in UTF-8, and notes its encoding in `origin`. Throws if it is not text.
File decodedText(File file, Origin& origin, const Control& control);

// Returns the text with a line break after each record, which may end in a terminator or have a fixed length.
// The text starts at `begin`.
File withRecordsOnLines(File file, ByteOffset begin, Origin& origin, const Control& control);

} // namespace rowmend
