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
    static constexpr ErrorInfo Workbook{
        Retry::Never, Sentence::tr("%1 is a spreadsheet workbook or another office document, not delimited "
                                   "text. Save the sheet as CSV and open that.")};
    static constexpr ErrorInfo Markup{
        Retry::Later, Sentence::tr("%1 is a web page or an XML document, not delimited text. Open it in a "
                                   "spreadsheet, save it as CSV and open that.")};
    static constexpr ErrorInfo UnsupportedCompression{
        Retry::Never,
        Sentence::tr(
            "%1 is packed with %2, which Rowmend does not read. Unpack it first, or use gzip or zip.")};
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
