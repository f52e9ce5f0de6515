#pragma once

#include "engine/heal/proposal/proposal.h"

namespace rowmend {

bool hasBareBreak(const Field& field);
// Returns the value's non-blank lines, trimmed, with `separator` between them.
std::string joinLines(std::string_view value, std::string_view separator);

// Returns whether every value of the records fits its column, as it would be written under `breaks`.
bool passesGate(std::span<const Field> fields, const Span& span, LineBreaks breaks);
// Checks only the join at `position`, for a caller that has checked the span's other values.
bool joinPassesGate(std::size_t position, const Span& span);
// Returns whether a record that looks whole has, next to an odd line, a value that its column does not admit,
// or the length at which the file's other lines break.
bool hasMisfitBesideOddLine(const Window& window, std::size_t index, const Scorer& scorer);

} // namespace rowmend
