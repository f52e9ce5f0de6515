#pragma once

#include "engine/base/control.h"
#include "engine/heal/change.h"
#include "engine/heal/inspection.h"
#include "engine/workspace/workspace.h"

// Stores a person's decisions. They are keyed by content, so they follow a file that is renamed, compressed
// or appended to.
namespace rowmend {

struct SavedDecision {
    Decision decision; // It holds only the chosen candidate.
    bool sameSyntax = true;
};

struct SavedWork {
    std::vector<SavedDecision> decisions; // Decisions on shorter versions of the text come first.
    std::vector<BulkRule> rules;          // It holds only the rules made under the same syntax.
};

SavedWork loadDecisions(const Workspace& workspace, const Inspection& inspection, const Control& control);

// Saves the whole change in one transaction.
void saveChange(const Workspace& workspace, const Inspection& inspection, const Change& change);

} // namespace rowmend
