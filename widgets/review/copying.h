#pragma once

#include "widgets/session/review_session.h"

namespace rowmend {

enum class CopyWhat : std::uint8_t { Selection, Records, RawLines };

// Queues a command that copies to the clipboard, and reports how much it copied.
void copyToClipboard(ReviewSession& session, CopyWhat what);

} // namespace rowmend
