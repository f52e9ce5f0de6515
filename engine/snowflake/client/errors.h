#pragma once

#include "engine/base/error.h"

namespace rowmend {

struct SnowflakeError {
    static constexpr ErrorInfo NeedsSnowflake{
        Retry::Later, Sentence::tr("That needs Snowflake, and destination %1 connects to another database. "
                                   "Check its stage and its connection string.")};
    static constexpr ErrorInfo StageOutOfReach{
        Retry::Later, Sentence::tr("Snowflake cannot read the stage of destination %1. Use an internal stage "
                                   "(@DB.SCHEMA.STAGE), or an S3 stage with its external_stage.")};
    static constexpr ErrorInfo NeedsMonitor{
        Retry::Later, Sentence::tr("Snowflake does not give the status of pipe %1 (%2), so its loads could "
                                   "not be followed. Grant MONITOR on the pipe to this role.")};
    static constexpr ErrorInfo LockTableDamaged{
        Retry::Later,
        Sentence::tr(
            "Lock table %1 must have exactly one row. Drop it, and the next push creates it again.")};
    static constexpr ErrorInfo RejectsOutOfReach{
        Retry::Later,
        Sentence::tr("Snowflake rejected rows for table %1 and did not hand them all back, so the load was "
                     "undone. The first error: %2. Mend that, or set ERROR_LOGGING = TRUE on the table."),
        Detail::MayQuoteValues};
    static constexpr ErrorInfo PartNotLoaded{
        Retry::Later,
        Sentence::tr("Snowflake did not take %1 (%2), and the table is as it was. Check that the destination "
                     "names the right stage, and push again."),
        Detail::MayQuoteValues};
    static constexpr ErrorInfo WildcardInPath{
        Retry::Later, Sentence::tr("The path of the workspace, %1, holds *, ? or [, which Snowflake's PUT "
                                   "takes for a pattern. Move the workspace.")};
    static constexpr ErrorInfo NotAStagedFile{
        Retry::Later, Sentence::tr("Snowflake heals files that are on a stage, and “%1” is not one. Name it "
                                   "as @DB.SCHEMA.STAGE/path/file.")};
    static constexpr ErrorInfo BadPrivateKey{
        Retry::Later, Sentence::tr("%1 is not an RSA private key in PEM form, or its passphrase is wrong. "
                                   "Check private_key_file and passphrase_env.")};
    static constexpr ErrorInfo NoKeyPair{
        Retry::Later, Sentence::tr("Destination %1 has no key pair to call Snowflake with. Give it account, "
                                   "user and private_key_file, or let its pipe auto-ingest.")};
    static constexpr ErrorInfo RestUnreachable{
        Retry::Later, Sentence::tr("Snowflake did not answer for destination %1 after several tries (%2). "
                                   "Try again later: no record will arrive twice.")};
    static constexpr ErrorInfo RestRefused{
        Retry::Later,
        Sentence::tr("Snowflake refused a request of destination %1 (%2). Check the account and the pipe, "
                     "and try again: no record will arrive twice."),
        Detail::MayQuoteValues};
    static constexpr ErrorInfo RestDenied{
        Retry::Never,
        Sentence::tr("Snowflake denied destination %1 access, also with a new token (%2). Reopening cannot "
                     "help. Check the user, its public key and its role's rights, and try again.")};
    static constexpr ErrorInfo NoPipe{
        Retry::Later,
        Sentence::tr(
            "Destination %1 names no pipe for this table. Give it one, or name the pipe or the table{1}.")
            .withHints("--pipe, --table")};
    static constexpr ErrorInfo PipeDoesNotFit{
        Retry::Later, Sentence::tr("Pipe %1 would not load these records as they are, so nothing was staged. "
                                   "Its COPY needs: %2. The set-up scripts have one that fits{1}.")
                          .withHints("rowmend sql setup")};
    static constexpr ErrorInfo PipeNeedsTable{
        Retry::Later, Sentence::tr("There is no table %1 in destination %2, and a pipe cannot create one. "
                                   "Run the set-up scripts first{1}.")
                          .withHints("rowmend sql setup")};
    static constexpr ErrorInfo NoSuchPipeFile{
        Retry::Later, Sentence::tr("Pipe %2 has no skipped or ignored file %1 that is still on its stage, or "
                                   "it is a part that a colleague pushed. Choose one from its list{1}.")
                          .withHints("rowmend pipe status")};
    static constexpr ErrorInfo CutOffElsewhere{
        Retry::Later, Sentence::tr("A push of %1 to destination %2 was cut off, and some of its rows may "
                                   "still arrive. Push it there again, or withdraw that delivery{1}.")
                          .withHints("rowmend deliveries")};
    static constexpr ErrorInfo ChannelUnstable{
        Retry::Later,
        Sentence::tr("Channel %1 had to be reopened again and again (%2). See that nothing else writes to "
                     "it, and push the file again: no record will arrive twice."),
        Detail::MayQuoteValues};
    static constexpr ErrorInfo ChannelNeedsMending{
        Retry::Never,
        Sentence::tr("Channel %1 is invalid, and reopening alone will not help (%2). Restore the pipe or the "
                     "table, or mend its columns. Then resume it{1}.")
            .withHints("rowmend channel resume"),
        Detail::MayQuoteValues};
    static constexpr ErrorInfo ChannelLost{
        Retry::Never, Sentence::tr("Snowflake no longer knows how far channel %1 had come, so going on might "
                                   "double rows. Withdraw delivery %2{1}, and push its file again.")
                          .withHints("rowmend deliveries")};
    static constexpr ErrorInfo RowTooLargeToStream{
        Retry::Never, Sentence::tr("Record %2 of %1 is over the 4 MB that a channel takes at once, so "
                                   "nothing was sent. Push the file to a destination that loads by COPY.")};
    static constexpr ErrorInfo NoErrorTable{
        Retry::Later, Sentence::tr("Error logging is off for table %1, so Snowflake keeps none of the rows "
                                   "that it rejects. Turn it on first{1}.")
                          .withHints("rowmend channel log-errors")};
    static constexpr ErrorInfo ErrorsRemain{
        Retry::Later, Sentence::tr("The error table of %1 has rows that nobody has dealt with (%2), so it "
                                   "was not emptied. Reinsert or dismiss them first.")};
    static constexpr ErrorInfo BadRepairFile{
        Retry::Later, Sentence::tr("%1: this line is not a JSON object with an id and a row, so nothing was "
                                   "reinserted. Mend it, and keep each object on one line.")};
    static constexpr ErrorInfo TasksOnlyAdd{
        Retry::Later,
        Sentence::tr("They only add rows, and recipe “%1” replaces some. Watch this feed from the desktop.")};
};

} // namespace rowmend
