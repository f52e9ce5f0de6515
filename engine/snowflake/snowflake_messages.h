#pragma once

#include "engine/snowflake/channels.h"
#include "engine/snowflake/error_rows.h"
#include "engine/snowflake/pipe_files.h"

// Describes pipes, channels and error tables in the user's language.
namespace rowmend {

QString pipeStateText(const QualifiedName& pipe, const PipeStatus& status);
enum class PipeFiles : std::uint8_t { OnTime, Overdue };
// Returns empty text for a running pipe, unless one of Rowmend's files overdue.
QString pipeRemedyText(const PipeStatus& status, PipeFiles files = PipeFiles::OnTime);
QString pipeFileTitle(PipeFile::State state);
QString pipeFileText(const PipeFile& file);
// Returns a warning if restaging the file could duplicate rows of its earlier version, or else empty text.
QString doublingWarning(const PipeFile& file);

QString channelCountsText(const ChannelReport& channel);
QString reopenedText(const ChannelStatus& status);
QString truncatedText(const std::filesystem::path& copy);
QString recoveryText(const ChannelReport& channel);
QString reopeningWarning(const QString& channel);

QString errorLoggingWarning(const QString& table);
QString truncationWarning(const QString& table);
// Says what is wrong with the payload, and what to do about it.
QString payloadText(const ErrorRow& row);
QString reinsertionText(const Reinsertion& outcome);

} // namespace rowmend
