#pragma once

#include "engine/base/error.h"

namespace rowmend {

struct DeliveryError {
    static constexpr ErrorInfo ColumnDrift{
        Retry::Never,
        Sentence::tr(
            "Column drift: the file's columns differ from those of table %1 (%2). New columns can be added "
            "to the table{1}, mapped or left out. Columns that only the table has can be left empty{2}.")
            .withHints("--add-columns", "--accept-drift")};
    static constexpr ErrorInfo MergeNeedsKey{
        Retry::Never, Sentence::tr("A merge needs a key: the columns that say which row a record updates. "
                                   "Choose one on the Columns page{1}.")
                          .withHints("--key COLUMN")};
    static constexpr ErrorInfo UnknownKey{Retry::Never,
                                          Sentence::tr("The key names “%1”, but the file loads no such "
                                                       "column. Check its spelling on the Columns page{1}.")
                                              .withHints("rowmend columns FILE")};
    static constexpr ErrorInfo HeaderDiffers{
        Retry::Later, Sentence::tr("Column drift: the header of %1 is not that of recipe “%2”, so nothing "
                                   "was loaded. Open the file on the desktop to see how it differs.")};
    static constexpr ErrorInfo TooWideForWarehouse{
        Retry::Never, Sentence::tr("Table %1 would have more than the %2 columns that its warehouse allows. "
                                   "Leave some out, or save the healed file instead.")};
    static constexpr ErrorInfo NameTakenTwice{
        Retry::Never, Sentence::tr("Two columns would be loaded as “%1”. Rename one, or leave it out.")};
    static constexpr ErrorInfo NoColumnsLeft{
        Retry::Never, Sentence::tr("Every column is left out. Choose at least one to load.")};
    static constexpr ErrorInfo OverErrorLimit{
        Retry::Never,
        Sentence::tr("Table %1 rejected more rows than the error limit allows, so the load was undone. The "
                     "first error: %2. Mend the rows, or load the rest{1}.")
            .withHints("--on-error continue"),
        Detail::MayQuoteValues};
    static constexpr ErrorInfo StagesOnly{
        Retry::Later, Sentence::tr("Destination %1 only stages files, and has no warehouse to ask or to take "
                                   "rows out of. Add to it instead, or give it an ODBC connection.")};
    static constexpr ErrorInfo HalfStaged{
        Retry::Later, Sentence::tr("Delivery %1 was cut off with only some of its parts in %2. Push its file "
                                   "again with the same decisions, or delete those parts.")};
    static constexpr ErrorInfo NoSuchTable{
        Retry::Later, Sentence::tr("There is no table %1 in destination %2. Check its name and its schema.")};
    static constexpr ErrorInfo StillPending{
        Retry::Later, Sentence::tr("Delivery %1 of %2 is still on its way through a pipe or a channel, so "
                                   "its rows cannot be taken out yet. Try again once it has ended.")};
    static constexpr ErrorInfo RecipeBeyondSql{
        Retry::Later, Sentence::tr("SQL cannot follow recipe “%1”. It needs two or more columns and a "
                                   "delimiter of one character, and no escape character, kept line breaks, "
                                   "types, rules or key. Push this feed from the desktop.")};
    static constexpr ErrorInfo NoSqlHealer{
        Retry::Later, Sentence::tr("Only PostgreSQL and Snowflake can heal in SQL, and destination %1 is "
                                   "neither. Push the file from the desktop.")};
};

} // namespace rowmend
