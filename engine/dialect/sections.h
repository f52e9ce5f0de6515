#pragma once

#include "engine/dialect/dialect.h"
#include "engine/text/text.h"

namespace rowmend {

// Reads the whole text, and returns its tables. The result is empty unless there are several.
std::vector<FileSection> findSections(const Text& text, const Syntax& syntax, const Control& control);

// Returns whether the user must choose: at least two sections are tables in their own right, and not a few
// figures above the table or a variant of its header.
bool needsChoice(const std::vector<FileSection>& sections);

// Returns the section's lines as a text of their own.
std::shared_ptr<const Text> textOfSection(const Text& text, const FileSection& section);

// Turns the dialect of that text into one of the whole text, whose other tables become margins.
Dialect placedInText(Dialect dialect, const Text& text, const FileSection& section);

// Returns a text of cells without the empty columns that a wider table has added to the section's rows.
std::shared_ptr<const Text> withSectionTrimmed(const Text& text, const FileSection& section,
                                               const Control& control);

} // namespace rowmend
