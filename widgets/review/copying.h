#pragma once

#include "widgets/review/review_session.h"

namespace rowmend {

enum class CopyWhat : std::uint8_t { Selection, Records, RawLines };

// Puts it on the clipboard when its turn comes, and reports how much that was.
void copyToClipboard(ReviewSession& session, CopyWhat what);

} // namespace rowmend
