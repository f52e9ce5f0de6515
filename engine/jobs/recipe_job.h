#pragma once

#include "engine/jobs/inspect_job.h"

namespace rowmend {

struct SetUpText {
    std::shared_ptr<const Text> text;
    Setup setup;
};

// Opens the file under the first of: the request's settings or recipe, what a person settled for the file,
// and the one recipe that its name or header matches.
SetUpText openWithSetup(const std::filesystem::path& path, const ReadRequest& request,
                        const Workspace& workspace, const Control& control);

// The flags over the settings, with what the recipe knows of its feed.
HealOptions healOptionsFor(const ReadOptions& flags, const Setup& setup);

// A recipe that would treat the feed's next file like this one: its settings, with its name pattern, columns,
// dialect, table and bulk rules filled in.
Recipe recipeFrom(const OpenedFile& file);

// The file's name with a * for its dates and running numbers: claims_*.psv.
QString filePatternOf(const QString& fileName);

// Saves the recipe, and lets the file go by it in place of any settings of its own. Throws while the file has
// an open question, since the recipe would pin a guess.
void adoptRecipe(const OpenedFile& file, const Recipe& recipe, const Workspace& workspace);

// Stores the answer to one of the file's questions: in its recipe if it has one, and else for the file alone.
// The file has to be inspected again afterwards.
void saveAnswer(const OpenedFile& file, const Answer& answer, const Workspace& workspace);

// The recipe's standing choices for this file's columns.
std::vector<BulkRule> standingRules(const Recipe& recipe, const Dialect& dialect);

} // namespace rowmend
