#pragma once

#include "engine/base/qt/messages.h"
#include "engine/delivery/load_columns.h"
#include "engine/workspace/opened_file.h"
#include "engine/workspace/run.h"

// Describes the engine's data in the user's language, for the window and the command line. The results are
// plain text that may hold anything from a file, so never show them as rich text.
namespace rowmend {

QString kindTitle(Kind kind);
QString causeText(const Cause& cause, Count records);
QString delimiterTitle(const std::string& delimiter);
QString stateTitle(State state);
QString statusTitle(RunStatus status);
QString statusTitle(FileStatus status);
QString phaseTitle(Phase phase);
// Returns text such as "Pipe · 5 columns · UTF-8 · header on line 1".
QString dialectText(const Inspection& inspection);
// Says which recipe the file uses, or that several match. Returns empty text if there is nothing to say.
QString settingsText(const FileSettings& settings);
// Returns text such as "new in the file: tax; missing from the file: fee, note".
QString driftText(const Drift& drift);
// Returns a sentence that names the commonest kinds of damage in records, or empty text.
QString damageKindsText(const std::array<Count, kindCount>& findings);
// Says why the file is incomplete. Returns empty text if it is complete.
QString incompleteText(const Review& review);
// Describes the first few control totals, apart from those that make the file incomplete.
QStringList totalsText(const Review& review);
// Names the archive's members, the workbook's sheets and the file's tables that are not read, if there are
// any.
QString unreadContentsText(const Review& review);
// Returns text such as "Line 5", or "Sheet Orders, row 5".
QString placeText(const Inspection& inspection, LineNumber line);
// Returns text such as "Table 2, lines 14 to 30".
QString sectionTitle(std::size_t number, const FileSection& section);
QString leftOutText(const std::filesystem::path& file, const std::vector<std::string>& names);
QString sheetTitle(const Sheet& sheet);
QString runText(const Run& run);
// Returns the run's file name, preceded by its subfolder in the watch and its archive.
QString pathOf(const Run& run);

// Says what is wrong with the lines, and what was done about it or why they are held back.
QString whyText(const Decision& decision, const Dialect& dialect);
// Says what choosing the candidate does, such as "Keep the delimiter inside insured: “Baker|Stone”".
QString candidateText(const RepairCandidate& candidate, const Dialect& dialect);

} // namespace rowmend
