#pragma once

#include "engine/base/control.h"
#include "engine/heal/recut.h"
#include "engine/workspace/workspace.h"

// Each function computes the Change for a user's decision. Review::apply() on a copy previews it, commit()
// saves it, and committing its reversed() undoes it. `line` is any line of the record. The Change is empty if
// there is nothing to do, as on the header. The inspection must be finished.
namespace rowmend {

// Saves the change in the workspace before `review` changes, so what a window shows is what a restart finds.
void commit(Review& review, const Change& change, const Workspace& workspace);

Change acceptReading(const Review& review, LineNumber line, std::size_t candidate = 0);
// A record without a finding can be quarantined too.
Change quarantine(const Review& review, LineNumber line);
Change quarantine(const Review& review, std::span<const LineNumber> lines);
// Restores the engine's decision, also on the lines that were joined to these or split from them.
Change forgetDecision(const Review& review, LineNumber line);

// Returns the record's full values, for editing. Without a candidate they are its raw fields, which may be
// more or fewer than the columns.
CellRows recordsToEdit(const Review& review, LineNumber line, std::size_t candidate = 0);
// Returns the values of two records that meet inside this line, `bytes` from its start.
CellRows recordsSplitAt(const Review& review, LineNumber line, std::size_t bytes);
// Throws unless each record has a value for every column.
Change editRecords(const Review& review, LineNumber line, const CellRows& records);

// These move record boundaries. A result that does not fit the columns is quarantined, to be cut further or
// edited. What is left over of another record is held back even if it fits.
Change joinWithLineAbove(const Review& review, LineNumber line);
Change joinWithLineBelow(const Review& review, LineNumber line);
// Starts a new record at exactly this line.
Change splitAbove(const Review& review, LineNumber line);
// Drops only this line, not its whole record.
Change dropLine(const Review& review, LineNumber line);
Change putBack(const Review& review, LineNumber line);

// Counts the waiting suggestions with the same kind and column, including this one.
Count countAlike(const Review& review, const Decision& suggestion, const Control& control);
Change acceptAllAlike(const Review& review, const Decision& suggestion);

enum class BulkChoice : std::uint8_t { Accept, Quarantine, Drop };

// Each manual decision takes memory, so one step decides no more records than this.
inline constexpr Count mostDecidedAtOnce = 50'000;

// Counts the held-back records of one kind that nobody has decided on.
Count countHeldBack(const Review& review, Kind kind, const Control& control);
// Decides those records, in whatever column. Accepting leaves out the ones without a suggestion.
Change decideHeldBack(const Review& review, Kind kind, BulkChoice choice);

} // namespace rowmend
