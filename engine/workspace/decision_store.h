#pragma once

#include "engine/heal/inspection.h"
#include "engine/workspace/workspace.h"

// A person's decisions. They belong to a text's content, so they follow a file that is renamed, compressed
// or appended to.
namespace rowmend {

struct SavedDecision {
    Decision decision; // With the chosen reading only.
    bool sameSyntax = true;
};

// Those on earlier, shorter forms of the text come first.
std::vector<SavedDecision> loadDecisions(const Workspace& workspace, const Inspection& inspection,
                                         const Control& control);
void saveDecision(const Workspace& workspace, const Inspection& inspection, const Decision& decision);
void removeDecisions(const Workspace& workspace, const Inspection& inspection, ByteRange range);

} // namespace rowmend
