#pragma once

#include "engine/heal/recut.h"
#include "engine/text/control.h"
#include "engine/workspace/workspace.h"

// What a person can decide. Each function only works the Change out: Review::apply() on a copy previews it,
// commit() makes it stand, and committing its reversed() undoes it. `line` is any line of the record meant.
// The Change is empty where there is nothing to do, as on the header. The inspection must be finished.
namespace rowmend {

// Saves the change in the workspace before `review` changes, so what a window shows is what a restart finds.
void commit(Review& review, const Change& change, const Workspace& workspace);

Change acceptReading(const Review& review, LineNumber line, std::size_t reading = 0);
// Whether or not the record has a finding.
Change quarantine(const Review& review, LineNumber line);
Change quarantine(const Review& review, std::span<const LineNumber> lines);
// Lets the engine's decision stand again, also on the lines that were joined to these or split from them.
Change forgetDecision(const Review& review, LineNumber line);

// The record's values in full, to start an edit from. Where it has no reading they are its fields as they
// stand, which may be more or fewer than the columns.
CellRows recordsToEdit(const Review& review, LineNumber line, std::size_t reading = 0);
// The same for two records that meet inside this line, `bytes` from its start.
CellRows recordsSplitAt(const Review& review, LineNumber line, std::size_t bytes);
// Throws unless each record has a value for every column.
Change editRecords(const Review& review, LineNumber line, const CellRows& records);

// These cut the lines anew. A cut whose fields do not fit the columns is quarantined, to be cut further or
// edited. What is left over of another record is held back even where it fits.
Change joinWithLineAbove(const Review& review, LineNumber line);
Change joinWithLineBelow(const Review& review, LineNumber line);
// This very line starts a record, and is not part of the one above.
Change splitAbove(const Review& review, LineNumber line);
// This very line.
Change dropLine(const Review& review, LineNumber line);
Change putBack(const Review& review, LineNumber line);

// The suggestions of this one's kind and column that still wait, itself among them.
Count countAlike(const Review& review, const Decision& suggestion, const Control& control);
Change acceptAllAlike(const Review& review, const Decision& suggestion);

} // namespace rowmend
