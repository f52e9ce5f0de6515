#include "engine/jobs/wording/snowpipe_wording.h"

#include "engine/jobs/wording/words.h"
#include "engine/text/ascii.h"
#include "engine/workspace/qt_text.h"

namespace rowmend {

QString automationPattern(Problem problem)
{
    switch (problem) {
    case Problem::BadPrivateKey:
        return Words::tr("%1 is not an RSA private key in PEM form, or its passphrase is wrong. Check "
                         "private_key_file and passphrase_env.");
    case Problem::NoKeyPair:
        return Words::tr("Destination %1 has no key pair to call Snowflake with. Give it account, user and "
                         "private_key_file, or let its pipe auto-ingest.");
    case Problem::RestUnreachable:
        return Words::tr("Snowflake did not answer for destination %1 after several tries (%2). Try again "
                         "later: no record will arrive twice.");
    case Problem::RestRefused:
        return Words::tr("Snowflake refused a request of destination %1 (%2). Check the account and the "
                         "pipe, and try again: no record will arrive twice.");
    case Problem::RestDenied:
        return Words::tr("Snowflake denied destination %1 access, also with a new token (%2). Reopening "
                         "cannot help. Check the user, its public key and its role's rights, and try again.");
    case Problem::NoPipe:
        return Words::tr("Destination %1 names no pipe for this table. Give it one, or name the pipe or the "
                         "table (--pipe, --table).");
    case Problem::PipeDoesNotFit:
        return Words::tr("Pipe %1 would not load these records as they are, so nothing was staged. Its COPY "
                         "needs: %2. The set-up scripts have one that fits (rowmend sql setup).");
    case Problem::PipeNeedsTable:
        return Words::tr("There is no table %1 in destination %2, and a pipe cannot create one. Run the "
                         "set-up scripts first (rowmend sql setup).");
    case Problem::NoSuchPipeFile:
        return Words::tr("Pipe %2 has no skipped or ignored file %1 that is still on its stage, or it is a "
                         "part that a colleague pushed. Choose one from its list (rowmend pipe status).");
    case Problem::StillOnItsWay:
        return Words::tr("Delivery %1 of %2 is still on its way through a pipe or a channel, so its rows "
                         "cannot be taken out yet. Try again once it has ended.");
    case Problem::CutOffElsewhere:
        return Words::tr("A push of %1 to destination %2 was cut off, and some of its rows may still arrive. "
                         "Push it there again, or withdraw that delivery (rowmend deliveries).");
    case Problem::ChannelUnsettled:
        return Words::tr("Channel %1 had to be reopened again and again (%2). See that nothing else writes "
                         "to it, and push the file again: no record will arrive twice.");
    case Problem::ChannelNeedsMending:
        return Words::tr("Channel %1 is invalid, and reopening alone will not help (%2). Restore the pipe or "
                         "the table, or mend its columns. Then resume it (rowmend channel resume).");
    case Problem::ChannelLost:
        return Words::tr("Snowflake no longer knows how far channel %1 had come, so going on might double "
                         "rows. Withdraw delivery %2 (rowmend deliveries), and push its file again.");
    case Problem::RowTooLargeToStream:
        return Words::tr("Record %2 of %1 is over the 4 MB that a channel takes at once, so nothing was "
                         "sent. Push the file to a destination that loads by COPY.");
    case Problem::NoErrorTable:
        return Words::tr("Error logging is off for table %1, so Snowflake keeps none of the rows that it "
                         "rejects. Turn it on first (rowmend channel log-errors).");
    case Problem::ErrorsRemain:
        return Words::tr("The error table of %1 has rows that nobody has dealt with (%2), so it was not "
                         "emptied. Reinsert or dismiss them first.");
    case Problem::BadRepairFile:
        return Words::tr("%1: this line is not a JSON object with an id and a row, so nothing was "
                         "reinserted. Mend it, and keep each object on one line.");
    case Problem::TasksOnlyAdd:
        return Words::tr(
            "They only add rows, and recipe “%1” replaces some. Watch this feed from the desktop.");
    case Problem::BadAlertSettings:
        return Words::tr("%1: the settings for alerts are not valid. Expected: %2");
    case Problem::VariableUnset:
        return Words::tr("The variable that %1 names is not set. Set it to the secret.");
    case Problem::WebhookInTheClear:
        return Words::tr("The webhook's address is a secret and must travel encrypted, so it must start with "
                         "https://. Change its variable.");
    case Problem::AlertRefused:
        return Words::tr("%1 did not take the alert (%2). Check the settings for alerts.");
    default: return QStringLiteral("%1: %2");
    }
}

QString handoverText(const Handover& handover, const QString& error)
{
    const Count missing = handover.load.delivery.records - handover.loaded;
    if (handover.isUnderWay() || missing == 0)
        return {};
    if (missing < 0)
        return Words::tr(
            "The table has more rows of this delivery than were sent. Withdraw it, and push the file again.");
    if (handover.state == Handover::State::Skipped)
        return Words::tr("The pipe skipped its file. Records not loaded: %1. The first error: %2. Review it "
                         "among the pipe's files (rowmend pipe restage).")
            .arg(numberText(missing), error);
    if (handover.lacksRejects)
        return Words::tr("Rows that the pipe rejected: %1. The first error: %2. Snowflake did not hand them "
                         "all back. Mend the cause, withdraw the delivery and push it again.")
            .arg(numberText(missing), error);
    if (handover.isStream() && !handover.load.delivery.hasProvenance)
        return Words::tr("Rows that the channel rejected: %1. The last error: %2. With error logging on they "
                         "are in the error table (rowmend channel errors); otherwise find them in the file, "
                         "and push them alone.")
            .arg(numberText(missing), error);
    if (handover.isStream())
        return Words::
            tr("Rows that the channel rejected: %1. The last error: %2. With error logging on they are in "
               "the error table (rowmend channel errors); otherwise withdraw the delivery and push it again.")
                .arg(numberText(missing), error);
    return Words::tr("Rows that the pipe rejected: %1. The first error: %2. They are among the table's "
                     "rejected rows (rowmend rejects).")
        .arg(numberText(missing), error);
}

QString handoverComment(const Handover& handover)
{
    const QString pipe = toQt(handover.pipe.dotted());
    QString text = handover.needsNotice
                       ? Words::tr("Pipe %1 is then told of the parts by insertFiles.").arg(pipe)
                       : Words::tr("Pipe %1 then ingests the parts by itself.").arg(pipe);
    if (handover.isStream())
        text = Words::tr("The rows go over REST, through channel %1 of pipe %2.")
                   .arg(toQt(handover.channel), pipe);
    return QStringLiteral("-- ") + text.simplified() + u'\n';
}

QString pipeStateText(const ObjectName& pipe, const PipeStatus& status)
{
    const QString text = Words::tr("Pipe %1 is %2. Files pending: %3.")
                             .arg(toQt(pipe.dotted()), toQt(status.state), numberText(status.pendingFiles));
    return status.error.empty() ? text : text + u' ' + toQt(status.error);
}

QString pipeRemedyText(const PipeStatus& status, bool isOverdue)
{
    const std::string& state = status.state;
    if (status.isRunning())
        return isOverdue ? Words::tr("It has not reported on the file for an hour. Check the bucket's "
                                     "notifications, and refresh the pipe (rowmend pipe refresh).")
                         : QString();
    if (status.isPaused() || state == "STOPPED_CLONED")
        return Words::tr("Files wait until it is resumed (rowmend pipe resume).");
    if (state == "READ_ONLY" || state == "FAILING_OVER")
        return Words::tr(
            "Its database is a replica, or is failing over. Deliver to the primary one, or wait.");
    if (state == "STOPPED_FEATURE_DISABLED" || state == "STOPPED_BY_SNOWFLAKE_ADMIN" ||
        state == "STALLED_INTERNAL_ERROR")
        return Words::tr("Only Snowflake's support can start it again.");
    if (state == "STALLED_STAGE_PERMISSION_ERROR")
        return Words::tr("It is not allowed to read its stage. Check the storage integration and the role's "
                         "two policies.");
    if (state.starts_with("STOPPED_"))
        return Words::tr("Something that it needs was dropped or changed. Restore that and create the pipe "
                         "again. A new pipe has forgotten its files, so a refresh would load them twice.");
    if (state.starts_with("STALLED_"))
        return Words::tr(
            "Its COPY fails. Mend the table, the stage or the file format that the error names.");
    return Words::tr("Check the connection and the pipe (rowmend pipe status).");
}

QString pipeFileTitle(PipeFile::State state)
{
    switch (state) {
    case PipeFile::State::Ignored: return Words::tr("Ignored");
    case PipeFile::State::Skipped: return Words::tr("Skipped");
    case PipeFile::State::PartlyLoaded: return Words::tr("Partly loaded");
    case PipeFile::State::Superseded: return Words::tr("Superseded");
    case PipeFile::State::Queued: return Words::tr("Queued");
    case PipeFile::State::Restaged: return Words::tr("Restaged");
    case PipeFile::State::Loaded: break;
    }
    return Words::tr("Loaded");
}

QString pipeFileText(const PipeFile& file)
{
    if (file.state == PipeFile::State::Ignored)
        return Words::tr("It was staged again under its old name, which the pipe ignores for 14 days.");
    if (file.state == PipeFile::State::Superseded)
        return Words::tr("It was skipped, and other content has since come under its name. Unless that "
                         "corrected it, push it again.");
    const QString error = toQt(file.load.firstError).simplified();
    return file.load.firstErrorLine > 0
               ? Words::tr("Line %1: %2").arg(numberText(file.load.firstErrorLine), error)
               : error;
}

QString doublingWarning(const PipeFile& file)
{
    if (file.state != PipeFile::State::Ignored || file.load.loaded == 0)
        return {};
    return Words::tr("The pipe has loaded %1 rows from the earlier %2. They stay in the table, so any that "
                     "the new file repeats would be there twice. Delete them first.")
        .arg(numberText(file.load.loaded), toQt(file.load.file));
}

QString channelCountsText(const ChannelReport& channel)
{
    const ChannelStatus& status = channel.status;
    if (status.code.empty())
        return {};
    const QString committed = status.committed.empty() ? QStringLiteral("–") : toQt(status.committed);
    const QString text =
        Words::tr("Committed offset %1, parsed %2, inserted %3, errors %4.")
            .arg(channel.delivery ? committed + QStringLiteral(" / %1").arg(channel.delivery->records)
                                  : committed,
                 numberText(status.parsed), numberText(status.inserted), numberText(status.errors));
    return status.lastError.empty() ? text
                                    : text + u' ' +
                                          Words::tr("The last error, at or before offset %1: %2")
                                              .arg(toQt(status.lastErrorOffset), toQt(status.lastError));
}

QString reopenedText(const ChannelStatus& status)
{
    return Words::tr("Channel %1 is open again. Its writer has to go on just past offset “%2”.")
        .arg(toQt(status.name), toQt(status.committed));
}

QString truncatedText(const std::filesystem::path& copy)
{
    return Words::tr("The error table is empty. Its rows are kept in %1.").arg(toQt(copy.string()));
}

QString recoveryText(const ChannelReport& channel)
{
    const ChannelStatus& status = channel.status;
    if (status.code.empty() && !channel.isUnfinished)
        return Words::tr("Snowflake has no such channel. It forgets one that has been idle for 30 days.");
    if (!channel.needsRecovery())
        return status.errors > 0
                   ? Words::tr("Its rejected rows are in the error table, if error logging was on.")
                   : QString();
    if (!status.code.empty() && status.recovery() == Recovery::MendFirst)
        return Words::tr(
            "Mend first: restore the pipe or the table, or mend its columns. Only then reopen it.");
    return channel.delivery
               ? Words::tr(
                     "Resume it: it goes on just past its last committed offset (rowmend channel resume).")
               : Words::tr("Reopen it, and have its writer go on just past the last committed offset "
                           "(rowmend channel reopen).");
}

QString reopeningWarning(const QString& channel)
{
    return Words::tr("Reopening channel %1 shuts its writer out, and discards the rows that are not "
                     "committed yet. The writer has to send those again.")
        .arg(channel);
}

QString errorLoggingWarning(const QString& table)
{
    return Words::tr("This changes every write to table %1, not only streaming. An INSERT, UPDATE or MERGE "
                     "with a bad row will no longer fail: it will log that row and go on. Jobs that rely on "
                     "the failure will not notice.")
        .arg(table);
}

QString truncationWarning(const QString& table)
{
    return Words::tr(
               "This empties the error table of %1 for good, and keeps a copy in the workspace. Stop "
               "whatever else writes to the table first: a row that fails in the same moment would be lost.")
        .arg(table);
}

QString payloadText(const ErrorRow& row)
{
    using enum LoggedError::Content;
    if (row.error.isTruncated)
        return Words::tr("Snowflake kept only the start of this payload, so it is never reinserted. Send it "
                         "again from its source, and dismiss it here.");
    if (row.error.content == FileRecord)
        return Words::tr("This is a record of a file. Fetch it into the table's rejected rows, and mend it "
                         "there (rowmend rejects --error-table).");
    if (!row.proposal)
        return Words::tr("No whole row can be read from this payload; it may have been cut short. Write the "
                         "row yourself, or dismiss it.");
    if (row.error.content == InvalidUtf8)
        return Words::tr("It is not UTF-8. The stray bytes were read as Windows-1252: check the accents.");
    return row.error.content == InvalidJson
               ? Words::tr("It is not valid JSON. Check the nearest valid row, which stands beside it.")
               : Words::tr("It is valid JSON, with a value that is bad or missing. Correct that value.");
}

QString reinsertionText(const Reinsertion& outcome)
{
    QStringList sentences{Words::tr("Rows reinserted: %1.").arg(numberText(outcome.inserted))};
    if (outcome.rejectedAgain > 0)
        sentences += Words::tr("Rejected again, and still open: %1.").arg(numberText(outcome.rejectedAgain));
    if (outcome.dealtWithEarlier > 0)
        sentences +=
            Words::tr("Already dealt with, and left out: %1.").arg(numberText(outcome.dealtWithEarlier));
    return sentences.join(u' ');
}

} // namespace rowmend
