#include "engine/snowflake/snowflake_messages.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"

namespace rowmend {

QString pipeStateText(const QualifiedName& pipe, const PipeStatus& status)
{
    const QString text = Messages::tr("Pipe %1 is %2. Files pending: %3.")
                             .arg(toQt(pipe.dotted()), toQt(status.state), numberText(status.pendingFiles));
    return status.error.empty() ? text : text + u' ' + toQt(status.error);
}

QString pipeRemedyText(const PipeStatus& status, PipeFiles files)
{
    const std::string& state = status.state;
    if (status.isRunning())
        return files == PipeFiles::Overdue
                   ? translated(Sentence::tr("It has not reported on the file for an hour. Check the "
                                             "bucket's notifications, and refresh the pipe{1}.")
                                    .withHints("rowmend pipe refresh"))
                   : QString();
    if (status.isPaused() || state == "STOPPED_CLONED")
        return translated(
            Sentence::tr("Files wait until it is resumed{1}.").withHints("rowmend pipe resume"));
    if (state == "READ_ONLY" || state == "FAILING_OVER")
        return Messages::tr(
            "Its database is a replica, or is failing over. Deliver to the primary one, or wait.");
    if (state == "STOPPED_FEATURE_DISABLED" || state == "STOPPED_BY_SNOWFLAKE_ADMIN" ||
        state == "STALLED_INTERNAL_ERROR")
        return Messages::tr("Only Snowflake's support can start it again.");
    if (state == "STALLED_STAGE_PERMISSION_ERROR")
        return Messages::tr("It is not allowed to read its stage. Check the storage integration and the "
                            "role's two policies.");
    if (state.starts_with("STOPPED_"))
        return Messages::tr(
            "Something that it needs was dropped or changed. Restore that and create the pipe again. A new "
            "pipe has forgotten its files, so a refresh would load them twice.");
    if (state.starts_with("STALLED_"))
        return Messages::tr(
            "Its COPY fails. Mend the table, the stage or the file format that the error names.");
    return translated(Sentence::tr("Check the connection and the pipe{1}.").withHints("rowmend pipe status"));
}

QString pipeFileTitle(PipeFile::State state)
{
    switch (state) {
    case PipeFile::State::Ignored: return Messages::tr("Ignored");
    case PipeFile::State::Skipped: return Messages::tr("Skipped");
    case PipeFile::State::PartlyLoaded: return Messages::tr("Partly loaded");
    case PipeFile::State::Superseded: return Messages::tr("Superseded");
    case PipeFile::State::Queued: return Messages::tr("Queued");
    case PipeFile::State::Restaged: return Messages::tr("Restaged");
    case PipeFile::State::Loaded: break;
    }
    return Messages::tr("Loaded");
}

QString pipeFileText(const PipeFile& file)
{
    if (file.state == PipeFile::State::Ignored)
        return Messages::tr("It was staged again under its old name, which the pipe ignores for 14 days.");
    if (file.state == PipeFile::State::Superseded)
        return Messages::tr("It was skipped, and other content has since come under its name. Unless that "
                            "corrected it, push it again.");
    const QString error = toQt(file.load.firstError).simplified();
    return file.load.firstErrorLine > 0
               ? Messages::tr("Line %1: %2").arg(numberText(file.load.firstErrorLine), error)
               : error;
}

QString doublingWarning(const PipeFile& file)
{
    if (file.state != PipeFile::State::Ignored || file.load.loaded == 0)
        return {};
    return Messages::tr("The pipe has loaded %1 rows from the earlier %2. They stay in the table, so any "
                        "that the new file repeats would be there twice. Delete them first.")
        .arg(numberText(file.load.loaded), toQt(file.load.file));
}

QString channelCountsText(const ChannelReport& channel)
{
    const ChannelStatus& status = channel.status;
    if (status.code.empty())
        return {};
    const QString committed = status.committed.empty() ? QStringLiteral("–") : toQt(status.committed);
    const QString text =
        Messages::tr("Committed offset %1, parsed %2, inserted %3, errors %4.")
            .arg(channel.delivery ? committed + QStringLiteral(" / %1").arg(channel.delivery->records)
                                  : committed,
                 numberText(status.parsed), numberText(status.inserted), numberText(status.errors));
    return status.lastError.empty() ? text
                                    : text + u' ' +
                                          Messages::tr("The last error, at or before offset %1: %2")
                                              .arg(toQt(status.lastErrorOffset), toQt(status.lastError));
}

QString reopenedText(const ChannelStatus& status)
{
    return Messages::tr("Channel %1 is open again. Its writer has to go on just past offset “%2”.")
        .arg(toQt(status.name), toQt(status.committed));
}

QString truncatedText(const std::filesystem::path& copy)
{
    return Messages::tr("The error table is empty. Its rows are kept in %1.").arg(toQt(copy.string()));
}

QString recoveryText(const ChannelReport& channel)
{
    const ChannelStatus& status = channel.status;
    if (status.code.empty() && !channel.isUnfinished)
        return Messages::tr("Snowflake has no such channel. It forgets one that has been idle for 30 days.");
    if (!channel.needsRecovery())
        return status.errors > 0
                   ? Messages::tr("Its rejected rows are in the error table, if error logging was on.")
                   : QString();
    if (!status.code.empty() && status.recovery() == Recovery::MendFirst)
        return Messages::tr(
            "Mend first: restore the pipe or the table, or mend its columns. Only then reopen it.");
    if (channel.delivery)
        return translated(Sentence::tr("Resume it: it goes on just past its last committed offset{1}.")
                              .withHints("rowmend channel resume"));
    return translated(
        Sentence::tr("Reopen it, and have its writer go on just past the last committed offset{1}.")
            .withHints("rowmend channel reopen"));
}

QString reopeningWarning(const QString& channel)
{
    return Messages::tr("Reopening channel %1 shuts its writer out, and discards the rows that are not "
                        "committed yet. The writer has to send those again.")
        .arg(channel);
}

QString errorLoggingWarning(const QString& table)
{
    return Messages::tr("This changes every write to table %1, not only streaming. An INSERT, UPDATE or "
                        "MERGE with a bad row will no longer fail: it will log that row and go on. Jobs that "
                        "rely on the failure will not notice.")
        .arg(table);
}

QString truncationWarning(const QString& table)
{
    return Messages::tr(
               "This empties the error table of %1 for good, and keeps a copy in the workspace. Stop "
               "whatever else writes to the table first: a row that fails in the same moment would be lost.")
        .arg(table);
}

QString payloadText(const ErrorRow& row)
{
    using enum LoggedError::Content;
    if (row.error.isTruncated)
        return Messages::tr("Snowflake kept only the start of this payload, so it is never reinserted. Send "
                            "it again from its source, and dismiss it here.");
    if (row.error.content == FileRecord)
        return translated(
            Sentence::tr(
                "This is a record of a file. Fetch it into the table's rejected rows, and mend it there{1}.")
                .withHints("rowmend rejects --error-table"));
    if (!row.proposal)
        return Messages::tr("No whole row can be read from this payload; it may have been cut short. Write "
                            "the row yourself, or dismiss it.");
    if (row.error.content == InvalidUtf8)
        return Messages::tr("It is not UTF-8. The stray bytes were read as Windows-1252: check the accents.");
    return row.error.content == InvalidJson
               ? Messages::tr("It is not valid JSON. Check the nearest valid row, which stands beside it.")
               : Messages::tr("It is valid JSON, with a value that is bad or missing. Correct that value.");
}

QString reinsertionText(const Reinsertion& outcome)
{
    QStringList sentences{Messages::tr("Rows reinserted: %1.").arg(numberText(outcome.inserted))};
    if (outcome.rejectedAgain > 0)
        sentences +=
            Messages::tr("Rejected again, and still open: %1.").arg(numberText(outcome.rejectedAgain));
    if (outcome.dealtWithEarlier > 0)
        sentences +=
            Messages::tr("Already dealt with, and left out: %1.").arg(numberText(outcome.dealtWithEarlier));
    return sentences.join(u' ');
}

} // namespace rowmend
