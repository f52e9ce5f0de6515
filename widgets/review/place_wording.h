#pragma once

#include "widgets/review/review_session.h"

// The selection in words, for the status bar and for screen readers.
namespace rowmend {

// "Line 12 · column 4, comments".
QString placeText(const ReviewSession& session);
// The place, the value there and the state of its record.
QString spokenSelection(const ReviewSession& session);
// What is wrong with the record, and the raw line.
QString spokenDetails(const ReviewSession& session);

} // namespace rowmend
