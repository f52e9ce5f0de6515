#include "engine/jobs/wording/push_wording.h"
#include "engine/jobs/wording/snowpipe_wording.h"
#include "engine/jobs/wording/words.h"

namespace rowmend {
namespace {

QString wayBackPattern(Problem problem)
{
    switch (problem) {
    case Problem::NoSuchTable:
        return Words::tr("There is no table %1 in destination %2. Check its name and its schema.");
    case Problem::UnknownDelivery:
        return Words::tr("Table %2 has no delivery %1, or it has been withdrawn already. Choose one from its "
                         "list (rowmend deliveries).");
    case Problem::NotAnEmptyOwnTable:
        return Words::tr("Table %1 was not dropped: it is missing, has rows, or is not as Rowmend made it. "
                         "Withdraw its deliveries first, or drop it in the database.");
    case Problem::RowsNotDeleted:
        return Words::tr(
            "Table %1 kept rows that were to be deleted (%2), so nothing was changed. Check its triggers and "
            "its row policies.");
    case Problem::RejectFileChanged:
        return Words::tr(
            "Lines of %1 were added, removed or moved, so it is no longer known which rejected row each is. "
            "Delete the file and fetch the rows again; then edit lines only in place.");
    case Problem::RecipeBeyondSql:
        return Words::tr("SQL cannot follow recipe “%1”. It needs two or more columns and a delimiter of one "
                         "character, and no escape character, kept line breaks or types of its own. Push "
                         "this feed from the desktop.");
    case Problem::NoSqlHealer:
        return Words::tr("Only PostgreSQL and Snowflake can heal in SQL, and destination %1 is neither. Push "
                         "the file from the desktop.");
    case Problem::HeaderDiffers:
        return Words::tr("Column drift: the header of %1 is not that of recipe “%2”, so nothing was loaded. "
                         "Open the file on the desktop to see how it differs.");
    case Problem::NotAStagedFile:
        return Words::tr("Snowflake heals files that are on a stage, and “%1” is not one. Name it as "
                         "@DB.SCHEMA.STAGE/path/file.");
    default: return automationPattern(problem);
    }
}

QString connectionPattern(Problem problem)
{
    switch (problem) {
    case Problem::UnknownDriver:
        return Words::tr("The ODBC driver or data source of %1 was not found (%2). Install the driver, or "
                         "name one that is installed (rowmend destination list).");
    case Problem::CannotConnect:
        return Words::tr(
            "%1 could not be reached, or refused the login: %2. Check its connection string and its secret.");
    case Problem::ConnectionLost:
        return Words::tr(
            "The connection to %1 was lost (%2). Push the file again: no record will arrive twice.");
    case Problem::TimedOut:
        return Words::tr("%1 did not answer in time (%2 seconds). It may be busy, or another program may "
                         "have the table or the database file locked. Try again later: no record will arrive "
                         "twice. A destination in destinations.toml can raise that limit.");
    case Problem::LoginTimedOut:
        return Words::tr("%1 did not answer the login in time (%2 seconds). Check that its server is "
                         "running, and its host, its port and any firewall on the way.");
    case Problem::CommitUnconfirmed:
        return Words::tr("Stopped while %1 was committing, so the change may or may not have been made. Run "
                         "it again: no record will arrive twice.");
    case Problem::WorkspaceLocked:
        return Words::tr("Another program keeps %1 locked. Close that program, and try again: no record will "
                         "arrive twice.");
    case Problem::NoTls:
        return Words::tr("The server of %1 offers no TLS, so the data would cross the network unencrypted. "
                         "Turn TLS on there, or "
                         "add %2 to the connection string if the network is safe.");
    case Problem::PlainHttp:
        return Words::tr("The endpoint %1 is not encrypted. Use https://, or set allow_http = true in the "
                         "bucket's destination "
                         "if the network is safe.");
    case Problem::WorkspaceIsShared:
        return Words::tr("The workspace %1 is open to other users, and cannot be made private. Name a folder "
                         "of your own (--workspace).");
    case Problem::SettingsTooLarge:
        return Words::tr(
            "%1 exceeds the limits for a settings file: 4 MiB for a file, and 8 dotted parts for a "
            "key. Shorten it.");
    case Problem::NeedsMonitor:
        return Words::tr("Snowflake does not give the status of pipe %1 (%2), so its loads could not be "
                         "followed. Grant MONITOR on "
                         "the pipe to this role.");
    case Problem::LockTableDamaged:
        return Words::tr(
            "Lock table %1 must have exactly one row. Drop it, and the next push creates it again.");
    case Problem::BadDestination: return Words::tr("%1: this destination is not valid. Expected: %2");
    case Problem::SecretInFile:
        return Words::tr(
            "%1: the connection string holds a secret (%2), and secrets never go into a file. Write ? as "
            "that key's whole value, and name a variable (password_env) or use the keychain.");
    case Problem::SecretMissing:
        return Words::tr("The variable that destination %1 names in password_env is not set. Set it to the "
                         "password, token or passphrase.");
    case Problem::Keychain:
        return Words::tr("The system keychain did not give or take the secret of %1 (%2). If it has none for "
                         "this workspace, store one (rowmend destination secret). Without a keychain, name a "
                         "variable instead (password_env).");
    case Problem::NeedsSnowflake:
        return Words::tr("That needs Snowflake, and destination %1 connects to another database. Check its "
                         "stage and its connection string.");
    case Problem::StageOutOfReach:
        return Words::tr("Snowflake cannot read the stage of destination %1. Use an internal stage "
                         "(@DB.SCHEMA.STAGE), or an S3 stage with its external_stage.");
    case Problem::StagesOnly:
        return Words::tr("Destination %1 only stages files, and has no warehouse to ask or to take rows out "
                         "of. Add to it instead, or give it an ODBC connection.");
    case Problem::WildcardInPath:
        return Words::tr("The path of the workspace, %1, holds *, ? or [, which Snowflake's PUT takes for a "
                         "pattern. Move the workspace.");
    case Problem::HalfStaged:
        return Words::tr("Delivery %1 was cut off with only some of its parts in %2. Push its file again "
                         "with the same decisions, or delete those parts.");
    case Problem::NoAwsKeys:
        return Words::tr("No AWS keys were found. Set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or put "
                         "keys into profile %1. For a role or single sign-on, export its keys first.");
    case Problem::S3Unreachable:
        return Words::tr("%1 could not be reached after several tries (%2). Check the endpoint and the "
                         "network, and try again.");
    case Problem::S3Refused:
        return Words::tr("The store refused the request for %1 (%2). Check the name, the region, the keys "
                         "and their permissions.");
    default: return wayBackPattern(problem);
    }
}

} // namespace

QString destinationPattern(Problem problem)
{
    switch (problem) {
    case Problem::DriverMissing:
        return Words::tr("The SQLite ODBC driver, which loads the built-in warehouse, is missing. Install it "
                         "(on Debian: apt install libsqliteodbc) and push again.");
    case Problem::Warehouse:
        return Words::tr(
            "The warehouse %1 refused: %2. The table is as it was; mend the cause and try again.");
    case Problem::RowCountDiffers:
        return Words::tr("Table %1 did not gain as many rows as were sent (%2), so the load was undone. "
                         "Check the table's triggers and constraints.");
    case Problem::ColumnDrift:
        return Words::tr("Column drift: the file's columns differ from those of table %1 (%2). Map or leave "
                         "out columns, push to another table (--table), or change the table to match. "
                         "Columns that only the table has can be left empty (--accept-drift).");
    case Problem::TooWideForWarehouse:
        return Words::tr("Table %1 would have more than the %2 columns that its warehouse allows. Leave some "
                         "out, or save the healed file instead.");
    case Problem::BadTableName:
        return Words::tr("“%1” cannot name a table. Use printable characters, not more than the database "
                         "allows, and do not start with sqlite_ or _rowmend.");
    case Problem::UnknownDestination:
        return Words::tr(
            "There is no destination “%1”. The built-in one is called local; others are set in %2.");
    case Problem::NameTakenTwice:
        return Words::tr("Two columns would be loaded as “%1”. Rename one, or leave it out.");
    case Problem::NoColumnsLeft: return Words::tr("Every column is left out. Choose at least one to load.");
    case Problem::CannotWithdraw:
        return Words::tr("Those rows of table %1 have no _delivery_id, so they cannot be found again. Leave "
                         "them and only add rows, or replace all its rows (--mode replace).");
    case Problem::Overtaken:
        return Words::tr(
            "Other pushes kept changing table %1, so this one did nothing. Push the file again.");
    case Problem::OverErrorLimit:
        return Words::tr("Table %1 rejected more rows than the error limit allows, so the load was undone. "
                         "The first error: %2. Mend the rows, or load the rest (--on-error continue).");
    case Problem::CannotRollBack:
        return Words::tr("Table %1 cannot undo a load that fails (%2), so nothing was written. Use a table "
                         "that has transactions, such as one with ENGINE=InnoDB.");
    case Problem::TransactionEnded:
        return Words::tr("Table %1 ended the load's transaction (%2), so nothing was loaded. Mend that row, "
                         "or change the table's trigger so that it rejects only the row.");
    case Problem::WouldCascade:
        return Words::tr("Deleting rows of table %1 would also delete or change rows of %2, so nothing was "
                         "done. Add the rows instead (--mode append), or change that foreign key.");
    case Problem::RowRejected:
        return Words::tr(
            "%1: the warehouse rejected a row (%2). Under this error limit a load is all or nothing, so the "
            "table is as it was. Mend the row, or load the rest (--on-error continue).");
    case Problem::TooManyRejects:
        return Words::tr("Table %1 rejected more than 50,000 rows, so the load was undone. The first error: "
                         "%2. Check the column mapping and the table's types.");
    case Problem::RejectsOutOfReach:
        return Words::tr(
            "Snowflake rejected rows for table %1 and did not hand them all back, so the load "
            "was undone. The first error: %2. Mend that, or set ERROR_LOGGING = TRUE on the table.");
    case Problem::PartNotLoaded:
        return Words::tr("Snowflake did not take %1 (%2), and the table is as it was. Check that the "
                         "destination names the right stage, and push again.");
    case Problem::NulInValue:
        return Words::tr("A value for table %1 holds a NUL byte, which PostgreSQL cannot store. Let Rowmend "
                         "take NUL bytes out, or edit the record.");
    default: return connectionPattern(problem);
    }
}

} // namespace rowmend
