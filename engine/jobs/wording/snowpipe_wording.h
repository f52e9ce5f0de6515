#pragma once

#include "engine/jobs/snowpipe/channel_job.h"
#include "engine/jobs/snowpipe/error_rows_job.h"
#include "engine/jobs/snowpipe/pipe_job.h"
#include "engine/workspace/handover_store.h"

// Pipes, channels and error tables in the user's language.
namespace rowmend {

// The sentence, with %1 and %2, for a Problem with a pipe, a channel or an alert.
QString automationPattern(Problem problem);

// What went wrong with it, or nothing.
QString handoverText(const Handover& handover, const QString& error);
// What a push would do in place of a COPY, as a comment in SQL.
QString handoverComment(const Handover& handover);

QString pipeStateText(const ObjectName& pipe, const PipeStatus& status);
// Nothing for a running pipe, unless a file of ours `isOverdue`.
QString pipeRemedyText(const PipeStatus& status, bool isOverdue);
QString pipeFileTitle(PipeFile::State state);
QString pipeFileText(const PipeFile& file);
// Where restaging it would add rows beside those that its earlier form loaded. Otherwise nothing.
QString doublingWarning(const PipeFile& file);

// How far it has come, and its last error.
QString channelCountsText(const ChannelReport& channel);
QString reopenedText(const ChannelStatus& status);
QString truncatedText(const std::filesystem::path& copy);
QString recoveryText(const ChannelReport& channel);
QString reopeningWarning(const QString& channel);

QString errorLoggingWarning(const QString& table);
QString truncationWarning(const QString& table);
// What kind of payload it is, and what has been done about it.
QString payloadText(const ErrorRow& row);
QString reinsertionText(const Reinsertion& outcome);

} // namespace rowmend
