#pragma once

#include "engine/workspace/run.h"

#include <span>
#include <vector>

namespace rowmend {

// The run's recipe, else its table.
inline const QString& feedOf(const Run& run)
{
    return run.recipe.isEmpty() ? run.table : run.recipe;
}

// A file that needed a far greater share of heals than its feed's earlier files did.
struct HealJump {
    const Run* run = nullptr;
    double share = 0; // Of its records, the held-back ones included.
    double usual = 0;
};

// The runs come oldest first, and the jumps in the same order. docs/audit.md gives the rule.
std::vector<HealJump> healJumpsIn(std::span<const Run> runs);

QString healJumpText(const HealJump& jump);
// "5.4%".
QString percentText(double share);

} // namespace rowmend
