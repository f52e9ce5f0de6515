#pragma once

#include "engine/dialect/question.h"

#include <QString>

namespace rowmend {

QString questionTitle(const Question& question);
// Says why Rowmend cannot decide, and quotes nothing from the file.
QString questionText(const Question& question);
QString answerTitle(const Question& question, const Answer& answer);
// Shows the answer's effect: the first column names, or a value in that encoding.
QString answerExample(const Answer& answer);
// Returns the answer's flags, quoted for a shell.
QString answerFlags(const Answer& answer);
// Says why a push waits and how to answer. It quotes nothing from the file, so an alert can include it.
QString waitingForAnswerText(const Question& question);

} // namespace rowmend
