#pragma once

#include "widgets/review/decider.h"

namespace rowmend {

// Opens a dialog over `page` for each question that the decider has, and gives it the answer.
void answerWithDialogs(Decider& decider, ReviewSession& session, QWidget& page);

} // namespace rowmend
