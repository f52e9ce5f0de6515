#pragma once

#include "engine/dialect/question.h"

#include <QString>

namespace rowmend {

// "Which lines name the columns?"
QString questionTitle(const Question& question);
// Why Rowmend cannot tell. It quotes nothing from the file.
QString questionText(const Question& question);
// What the answer does: "Lines 5 to 8 name the columns".
QString answerTitle(const Question& question, const Answer& answer);
// What the file then looks like: its first column names, or a value in that encoding.
QString answerExample(const Answer& answer);
// The answer's flags, quoted for a shell.
QString answerFlags(const Answer& answer);
// Why a push waits, and the ways out. It quotes nothing from the file, so an alert can carry it.
QString waitingForAnswerText(const Question& question);

} // namespace rowmend
