#pragma once

#include "engine/delivery/record_checker.h"

#include <QStringList>

// Describes types, formats and the values that do not fit them.
namespace rowmend {

// Returns text such as "day first, like 31.12.2025", or empty text if there is nothing to say of the format.
QString formatText(const Conversion& conversion);
// Says what was expected, such as "not a date like 31.12.2025".
QString expectationText(const Rejection& rejection, const ColumnPlan& plan);

// An alert or a shared log must not quote the file.
enum class Quoting : std::uint8_t { WithValues, WithoutValues };

QString rejectedText(Count rejected, const Rejection& first, const ColumnPlan& plan,
                     Quoting quoting = Quoting::WithValues);
QString duplicatesText(Count duplicates);
// Says which columns were converted, added, widened or left as text.
QStringList conversionNotes(const ColumnPlan& plan);

QString formatQuestionText(const FormatQuestion& question, const Dialect& dialect,
                           Quoting quoting = Quoting::WithValues);
// Says what the locale would make of the question's examples, such as "Day first: 03/04/2026 is 3 April
// 2026".
QString formatAnswerText(const FormatQuestion& question, const std::string& locale);
// Says why a push waits, and how to answer. It quotes nothing from the file.
QString waitingForFormatText(const FormatQuestion& question, const Dialect& dialect);

// Returns a plain decimal as the user's locale writes it.
QString decimalText(const std::string& decimal);
QString controlTotalText(const ControlTotal& total, const Dialect& dialect);

} // namespace rowmend
