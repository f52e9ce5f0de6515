#pragma once

#include "engine/base/error.h"

namespace rowmend {

struct TextError {
    static constexpr ErrorInfo Empty{
        Retry::Never,
        Sentence::tr("%1 is empty. Check that the export or transfer that made it has finished.")};
    static constexpr ErrorInfo Binary{Retry::Never,
                                      Sentence::tr("%1 is a binary file, not delimited text. Export its data "
                                                   "as CSV; if it is text after all, name its encoding{1}.")
                                          .withHints("--encoding")};
    static constexpr ErrorInfo NotDelimited{
        Retry::Never,
        Sentence::tr(
            "%1 is not delimited text, so it cannot be healed inside the warehouse. Push it instead.")};
    static constexpr ErrorInfo Ebcdic{
        Retry::Never,
        Sentence::tr("%1 seems to be an EBCDIC file from a mainframe. Name its encoding{1}, and "
                     "the widths of its columns{2}.")
            .withHints("--encoding IBM037", "--widths")};
    static constexpr ErrorInfo UnevenRecords{
        Retry::Later, Sentence::tr("%1 has no line ends, and does not divide into records of %2 characters. "
                                   "Check the widths{1}, and that the file is complete.")
                          .withHints("--widths")};
    static constexpr ErrorInfo OfficeDocument{
        Retry::Never, Sentence::tr("%1 is an office document of a kind that Rowmend does not read. If it is "
                                   "a spreadsheet, save it as xlsx or CSV and open that.")};
    static constexpr ErrorInfo EncryptedWorkbook{
        Retry::Never, Sentence::tr("%1 is an encrypted workbook. Open it in a spreadsheet, save a copy "
                                   "without the password and open that.")};
    static constexpr ErrorInfo DamagedWorkbook{
        Retry::Never, Sentence::tr("%1 is a damaged or incomplete workbook (%2). Ask for the file again, or "
                                   "open it in a spreadsheet and save a copy.")};
    static constexpr ErrorInfo NoSuchSheet{
        Retry::Never, Sentence::tr("%1 has no sheet of that name with data. Choose one of: %2.")};
    static constexpr ErrorInfo TooManySheets{
        Retry::Never, Sentence::tr("%1 has more than 10,000 sheets, the limit. Save the sheet that you need "
                                   "as a workbook of its own.")};
    static constexpr ErrorInfo SheetTooLarge{
        Retry::Never,
        Sentence::tr("%1 has a sheet with more than 16 million rows, 100,000 columns or 4 million "
                     "merged ranges, the limits. Export its data as CSV.")};
    static constexpr ErrorInfo WorkbookTooLarge{
        Retry::Never, Sentence::tr("%1 needs more than 1 GiB of memory for its shared strings or cells, the "
                                   "limit. Save the sheet as CSV and open that.")};
    static constexpr ErrorInfo MarkupTooDeep{
        Retry::Never, Sentence::tr("%1 has tags that are nested more than 200 deep, the limit. Open it in a "
                                   "spreadsheet, save it as CSV and open that.")};
    static constexpr ErrorInfo Markup{
        Retry::Later, Sentence::tr("%1 is a web page or an XML document without a table. If it is an error "
                                   "page, export or download the data again.")};
    static constexpr ErrorInfo MarkupCutShort{
        Retry::Later, Sentence::tr("%1 is a web page that breaks off inside its table, so records may be "
                                   "missing. Export or download it again.")};
    static constexpr ErrorInfo UnsupportedCompression{
        Retry::Never,
        Sentence::tr(
            "%1 is packed with %2, which Rowmend does not read. Unpack it first, or use gzip or zip.")};
    static constexpr ErrorInfo PackedTooDeeply{
        Retry::Never,
        Sentence::tr(
            "%1 is packed more than five times over, the limit. If you trust it, unpack it yourself.")};
    static constexpr ErrorInfo TooManyMembers{
        Retry::Never,
        Sentence::tr("The archive %1 holds more than 100,000 files, the limit. Unpack it yourself.")};
    static constexpr ErrorInfo DamagedArchive{
        Retry::Never, Sentence::tr("%1 is a damaged, incomplete or encrypted archive (%2). Ask for the file "
                                   "again, or unpack it yourself.")};
    static constexpr ErrorInfo SeveralMembers{
        Retry::Never,
        Sentence::tr("The archive %1 holds several files: %2. Unpack it, or name one of them{1}.")
            .withHints("--member")};
    static constexpr ErrorInfo NoSuchMember{
        Retry::Never, Sentence::tr("The archive %1 has no file of that name. Choose one of: %2.")};
    static constexpr ErrorInfo UnknownEncoding{
        Retry::Never,
        Sentence::tr(
            "“%1” is not a known encoding. Use a name such as UTF-8, UTF-16LE, windows-1252 or Shift_JIS.")};
    static constexpr ErrorInfo RecordTooLarge{
        Retry::Never, Sentence::tr("%1 has a line of more than 64 MiB, the limit for one record. Check that "
                                   "it is delimited text with line ends.")};
    static constexpr ErrorInfo TextTooLarge{
        Retry::Never, Sentence::tr("%1 unpacks to more than 1 GiB and more than 300 times its size, the "
                                   "limit. If you trust it, unpack it yourself.")};
    static constexpr ErrorInfo SourceChanged{
        Retry::Later, Sentence::tr("%1 has changed since it was read, so nothing was delivered. Open it "
                                   "again and review its new content.")};
};

} // namespace rowmend
