#pragma once

#include "engine/delivery/load_columns.h"
#include "engine/jobs/inspect_job.h"

namespace rowmend {

struct TextWithSettings {
    std::shared_ptr<const Text> text;
    FileSettings settings;
};

// Opens the file with the first of these: the request's settings or recipe, what a user chose for the file,
// and the one recipe that its name or header matches.
TextWithSettings openWithSettings(const std::filesystem::path& path, const ReadRequest& request,
                                  const Workspace& workspace, const Control& control);

// Lays the flags over the settings, and adds what the recipe knows about its feed.
HealOptions healOptionsFor(const ReadOptions& flags, const FileSettings& settings);

// Returns a recipe that treats the feed's next file like this one: the file's settings, with its name
// pattern, columns, dialect, table and bulk rules filled in.
Recipe recipeFrom(const OpenedFile& file);

// Replaces the dates and sequence numbers in the name with *, as in claims_*.psv.
QString filePatternOf(const QString& fileName);

// Saves the recipe, and makes the file use it instead of its own settings. Throws while the file has an open
// question, since the recipe would pin a guess.
void adoptRecipe(const OpenedFile& file, const Recipe& recipe, const Workspace& workspace);

// Gives the file's recipe the columns that a push has added or widened. Returns a note for each change.
QStringList growRecipe(const OpenedFile& file, const ColumnPlan& plan, const Workspace& workspace);

// Stores the answer to one of the file's questions: in its recipe if it has one, and else for the file alone.
// The file has to be inspected again afterwards.
void saveAnswer(const OpenedFile& file, const Answer& answer, const Workspace& workspace);

// Returns the settings that were chosen for the file, or else the recipes that match its name. It reads no
// table.
std::vector<Recipe> recipesByName(const std::filesystem::path& path, const ReadRequest& request,
                                  const Workspace& workspace);

// Sets the options to the delimiter, quote, escape and terminator that the inspected text shows.
void pinSyntax(ReadOptions& reading, const Inspection& inspection);

} // namespace rowmend
