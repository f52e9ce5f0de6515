#pragma once

#include "engine/heal/aligned_rows.h"
#include "engine/jobs/inspect_job.h"

// These unpack and read only the start of a file, so they take the same time whatever its size.
namespace rowmend {

struct ReadingPreview {
    std::vector<std::string> members; // Of a zip archive.
    std::string rawText;              // The first lines, where the file can be decoded.
    QString failure;                  // Why it cannot be read so. Then nothing below is set.
    std::string encoding;
    std::string terminator;
    Dialect dialect;
    std::optional<Ledger> ledger; // Of the first lines, once they are healed.
    bool isWholeFile = false;
    std::vector<AlignedRow> rows; // The first lines.
};

// Healing can take seconds where the options are far from right, so `onSplit` first gets the lines merely
// split.
ReadingPreview previewReading(const std::filesystem::path& path, const ReadOptions& options,
                              const Control& control,
                              const std::function<void(const ReadingPreview&)>& onSplit = {});

// The choices that spell out a dialect.
DialectChoices choicesOf(const Dialect& dialect);

// What to store for a file with these settings of its own. It is nothing where they leave all to detection.
std::optional<FileChoices> ownChoices(const Recipe& settings);

// The settings that a file would be opened with, also where they or the file then fail.
Setup setupFromStart(const std::filesystem::path& path, const Workspace& workspace, const Control& control);

} // namespace rowmend
