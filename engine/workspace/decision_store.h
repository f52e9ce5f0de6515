#pragma once

#include "engine/heal/change.h"
#include "engine/heal/inspection.h"
#include "engine/text/control.h"
#include "engine/workspace/workspace.h"

// A person's decisions. They belong to a text's content, so they follow a file that is renamed, compressed
// or appended to.
namespace rowmend {

struct SavedDecision {
    Decision decision; // With the chosen reading only.
    bool sameSyntax = true;
};

struct SavedWork {
    std::vector<SavedDecision> decisions; // Those on earlier, shorter forms of the text come first.
    std::vector<BulkRule> rules;          // Only those made under the same syntax.
};

SavedWork loadDecisions(const Workspace& workspace, const Inspection& inspection, const Control& control);

// All of it or none.
void saveChange(const Workspace& workspace, const Inspection& inspection, const Change& change);

} // namespace rowmend
