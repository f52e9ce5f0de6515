#pragma once

#include "engine/heal/repairs/repair.h"

// For repairs that drop a line. A data row must never be dropped, so a line in the form of a record has to
// break the rules of its columns as well as read like something else.
namespace rowmend {

// The line's filled cells, joined by single spaces.
std::string wordsOf(std::span<const Field> fields);

// How many of its cells are empty in columns that never are.
std::size_t unusualGaps(Span& span);
// Words, where the first column holds numbers or codes.
bool startsUnlikeRecord(Span& span);

// `cost` is on top of the line's text, and is weighed against joining the line to a neighbour. A line in the
// form of a record is dropped outright, since the caller has shown that it is none.
Proposal& proposeDrop(Span& span, Kind kind, double cost, Proposals& proposals);

} // namespace rowmend
