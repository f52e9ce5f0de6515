#pragma once

#include "engine/jobs/inspect_job.h"
#include "engine/jobs/push/load_columns.h"
#include "engine/text/error.h"
#include "engine/workspace/run.h"

// The engine's data in the user's language, for the window and the command line alike. All of it is plain
// text that may hold anything a file held: never show it as rich text.
namespace rowmend {

// The cause and the way out, for the exception being handled. Call it inside a catch block.
QString failureText();
QString failureText(const Error& error);

// "Split records".
QString kindTitle(Kind kind);
// "312 lines were cut at 80 characters, and the rest of each is lost."
QString causeText(const Cause& cause, Count records);
// "Semicolon".
QString delimiterTitle(const std::string& delimiter);
// "Applied", "To review".
QString stateTitle(State state);
// "Loaded", "Too broken".
QString statusTitle(RunStatus status);
QString statusTitle(FileStatus status);
// "Inspecting".
QString phaseTitle(Phase phase);
// "Pipe · 5 columns · UTF-8 · header on line 1".
QString dialectText(const Inspection& inspection);
// Which recipe the file goes by, or that several match. Nothing where there is none.
QString setupText(const Setup& setup);
// "added: tax; missing: fee, note".
QString driftText(const Drift& drift);
// "too long".
QString misfitTitle(Misfit misfit);
// Why the file is incomplete, or nothing.
QString incompleteText(const Review& review);
// Names the files of its archive that are not read, if there are any.
QString unreadMembersText(const Review& review);
// What a run did, in a sentence or two.
QString runText(const Run& run);
// The name of the run's file, after its folder below the watched one and its archive.
QString pathOf(const Run& run);

// What is wrong with the lines, and what was done about it or why they are held back.
QString whyText(const Decision& decision, const Dialect& dialect);
// What choosing this reading does: "Keep the delimiter inside insured: “Baker|Stone”".
QString readingText(const Reading& reading, const Dialect& dialect);

} // namespace rowmend
