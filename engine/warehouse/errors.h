#pragma once

#include "engine/base/error.h"

namespace rowmend {

struct WarehouseError {
    static constexpr ErrorInfo StatementFailed{
        Retry::Later,
        Sentence::tr("The warehouse %1 refused: %2. The table is as it was; mend the cause and try again."),
        Detail::MayQuoteValues};
    static constexpr ErrorInfo DriverMissing{
        Retry::Later, Sentence::tr("The SQLite ODBC driver, which loads the built-in warehouse, is missing. "
                                   "Install it (on Debian: apt install libsqliteodbc) and push again.")};
    static constexpr ErrorInfo UnknownDriver{
        Retry::Later, Sentence::tr("The ODBC driver or data source of %1 was not found (%2). Install the "
                                   "driver, or name one that is installed{1}.")
                          .withHints("rowmend destination list")};
    static constexpr ErrorInfo CannotConnect{Retry::Later,
                                             Sentence::tr("%1 could not be reached, or refused the login: "
                                                          "%2. Check its connection string and its secret.")};
    static constexpr ErrorInfo ConnectionLost{
        Retry::Later,
        Sentence::tr(
            "The connection to %1 was lost (%2). Push the file again: no record will arrive twice.")};
    static constexpr ErrorInfo TimedOut{
        Retry::Later,
        Sentence::tr("%1 did not answer in time (%2 seconds). It may be busy, or another program may have "
                     "the table or the database file locked. Try again later: no record will arrive twice. A "
                     "destination in destinations.toml can raise that limit.")};
    static constexpr ErrorInfo LoginTimedOut{
        Retry::Later, Sentence::tr("%1 did not answer the login in time (%2 seconds). Check that its server "
                                   "is running, and its host, its port and any firewall on the way.")};
    static constexpr ErrorInfo CommitUnconfirmed{
        Retry::Later, Sentence::tr("Stopped while %1 was committing, so the change may or may not have been "
                                   "made. Run it again: no record will arrive twice.")};
    static constexpr ErrorInfo NoTls{
        Retry::Never,
        Sentence::tr("The server of %1 offers no TLS, so the data would cross the network unencrypted. Turn "
                     "TLS on there, or add %2 to the connection string if the network is safe.")};
    static constexpr ErrorInfo RowCountDiffers{
        Retry::Later, Sentence::tr("Table %1 did not gain as many rows as were sent (%2), so the load was "
                                   "undone. Check the table's triggers and constraints.")};
    static constexpr ErrorInfo BadTableName{
        Retry::Never, Sentence::tr("“%1” cannot name a table. Use printable characters, not more than the "
                                   "database allows, and do not start with sqlite_ or _rowmend.")};
    static constexpr ErrorInfo CannotWithdraw{
        Retry::Never, Sentence::tr("Those rows of table %1 have no _delivery_id, so they cannot be found "
                                   "again. Leave them and only add rows, or replace all its rows{1}.")
                          .withHints("--mode replace")};
    static constexpr ErrorInfo ConcurrentModification{
        Retry::Later,
        Sentence::tr("Other pushes kept changing table %1, so this one did nothing. Push the file again.")};
    static constexpr ErrorInfo RowRejected{
        Retry::Never,
        Sentence::tr("%1: the warehouse rejected a row (%2). Under this error limit a load is all or "
                     "nothing, so the table is as it was. Mend the row, or load the rest{1}.")
            .withHints("--on-error continue"),
        Detail::MayQuoteValues};
    static constexpr ErrorInfo CannotRollBack{
        Retry::Never, Sentence::tr("Table %1 cannot undo a load that fails (%2), so nothing was written. Use "
                                   "a table that has transactions, such as one with ENGINE=InnoDB.")};
    static constexpr ErrorInfo TransactionEnded{
        Retry::Never,
        Sentence::tr("Table %1 ended the load's transaction (%2), so nothing was loaded. Mend that row, or "
                     "change the table's trigger so that it rejects only the row."),
        Detail::MayQuoteValues};
    static constexpr ErrorInfo WouldCascade{
        Retry::Never, Sentence::tr("Deleting rows of table %1 would also delete or change rows of %2, so "
                                   "nothing was done. Add the rows instead{1}, or change that foreign key.")
                          .withHints("--mode append")};
    static constexpr ErrorInfo RowsNotDeleted{
        Retry::Never, Sentence::tr("Table %1 kept rows that were to be deleted (%2), so nothing was changed. "
                                   "Check its triggers and its row policies.")};
    static constexpr ErrorInfo NotAnEmptyOwnTable{
        Retry::Later, Sentence::tr("Table %1 was not dropped: it is missing, has rows, or is not as Rowmend "
                                   "made it. Withdraw its deliveries first, or drop it in the database.")};
    static constexpr ErrorInfo TooManyRejects{
        Retry::Never,
        Sentence::tr("Table %1 rejected more than 50,000 rows, so the load was undone. The first error: %2. "
                     "Check the column mapping and the table's types."),
        Detail::MayQuoteValues};
    static constexpr ErrorInfo NulInValue{
        Retry::Never, Sentence::tr("A value for table %1 holds a NUL byte, which PostgreSQL cannot store. "
                                   "Let Rowmend take NUL bytes out, or edit the record.")};
    static constexpr ErrorInfo UnknownDelivery{
        Retry::Later,
        Sentence::tr(
            "Table %2 has no delivery %1, or it has been withdrawn already. Choose one from its list{1}.")
            .withHints("rowmend deliveries")};
    static constexpr ErrorInfo KeyNotUnique{
        Retry::Never, Sentence::tr("Table %1 has several rows with the same key (%2), so nothing was loaded. "
                                   "Choose a key that is unique there, or load all its files anew{1}.")
                          .withHints("--mode replace")};
    static constexpr ErrorInfo KeysCollide{
        Retry::Never,
        Sentence::tr("Table %1 takes different keys of this file for the same (%2), so nothing was loaded. "
                     "They may differ only in case or in spaces. Make their spellings agree.")};
    static constexpr ErrorInfo CannotMerge{
        Retry::Never, Sentence::tr("Table %1 is in a database where Rowmend cannot load by key. SQLite, "
                                   "PostgreSQL, MariaDB and Snowflake can. Push without a key.")};
    static constexpr ErrorInfo MergeUpdatedRows{
        Retry::Never,
        Sentence::tr(
            "The merge of %2 cannot be withdrawn, since the earlier values of its rows in table %1 are not "
            "kept. "
            "Merge a corrected file, or the earlier file again{1}, or load all the table's files anew{2}.")
            .withHints("--again", "--mode replace --key COLUMN --duplicates last")};
    static constexpr ErrorInfo MergeReliesOnRows{
        Retry::Never,
        Sentence::tr("Some of those rows of table %1 are also records of %2, and must stay. Withdraw that "
                     "file first, merge a corrected file, or load all the table's files anew{1}.")
            .withHints("--mode replace --key COLUMN --duplicates last")};
    static constexpr ErrorInfo ColumnsInReplacement{
        Retry::Never, Sentence::tr("This database cannot add or widen columns of table %1 in the middle of a "
                                   "replacement. Name the file that has those columns first.")};
    static constexpr ErrorInfo NotAQuery{
        Retry::Never,
        Sentence::tr("Only a query can be run here, so start with SELECT or WITH. Nothing was run.")};
    static constexpr ErrorInfo SeveralStatements{
        Retry::Never,
        Sentence::tr("Only one query can be run at a time. Remove what follows the semicolon.")};
    static constexpr ErrorInfo QueryCouldChange{
        Retry::Never,
        Sentence::tr("A query with “%1” could change something, so it was not run. If that is the "
                     "name of a column, put it in quotes.")};
    static constexpr ErrorInfo QueryFailed{
        Retry::Never, Sentence::tr("The database did not run the query: %1"), Detail::MayQuoteValues};
    static constexpr ErrorInfo LogTooNew{
        Retry::Later,
        Sentence::tr("The table %1 was written by a newer Rowmend and has been left alone. Update Rowmend.")};
};

// Another push has changed the table since this one was planned. Nothing was done, so plan it again.
class ConcurrentModification : public Error {
public:
    explicit ConcurrentModification(std::string table)
        : Error(WarehouseError::ConcurrentModification, std::move(table))
    {
    }
};

} // namespace rowmend
