#pragma once

#include "engine/delivery/load_columns.h"
#include "engine/workspace/opened_file.h"

namespace rowmend {

// Adds the conversions, the new columns' types, the key and the duplicates to the plan. It reads the file
// only if something is to be converted or to be unique. Throws if the key names no loaded column.
void planValues(ColumnPlan& plan, const OpenedFile& file, const PushOptions& options, const Target& target,
                const Control& control);

// Returns what --typed would do with each of the file's columns, if there were no table.
ChosenConversions proposeConversions(const Review& review, const Recipe& recipe, Extent extent,
                                     const Control& control);

// Writes the plan's types and formats into the recipe, so that other records are read alike. A guess is left
// out.
Recipe withFormatsOf(const ColumnPlan& plan, const Dialect& dialect, Recipe recipe);

} // namespace rowmend
