#pragma once

#include "engine/heal/aligned_rows.h"
#include "engine/jobs/inspect_job.h"

// These functions unpack and read only the start of a file, so its size does not affect their speed.
namespace rowmend {

struct ReadingPreview {
    std::vector<std::string> members; // These are the members of an archive.
    std::vector<Sheet> sheets;        // It is empty if the path names the sheet.
    std::string rawText;              // It holds the first lines, if the file can be decoded.
    QString failure;                  // If this is set, the fields below are not valid.
    std::string encoding;
    std::string terminator;
    std::optional<CellTable> cells;
    // For a text that could be cut at fixed widths, these are its first lines, with a string for each
    // position.
    std::vector<QStringList> printedLines;
    std::vector<FileSection> sections;
    Dialect dialect;
    std::optional<Ledger> ledger; // It counts only the first lines, and is set once they are healed.
    bool isWholeFile = false;
    std::vector<AlignedRow> rows;
};

// Healing can take seconds if the options are far from right, so `onSplit` first gets the unhealed lines.
ReadingPreview previewReading(const std::filesystem::path& path, const ReadOptions& options,
                              const Control& control,
                              const std::function<void(const ReadingPreview&)>& onSplit = {});

DialectChoices choicesOf(const Dialect& dialect);

// Returns what to store for a file with these settings, or std::nullopt if they leave all to detection.
std::optional<FileChoices> ownChoices(const Recipe& settings);

// Returns the settings that the file would be opened with, even if it cannot be read with them.
FileSettings settingsFromStart(const std::filesystem::path& path, const Workspace& workspace,
                               const Control& control);

} // namespace rowmend
