#include "engine/jobs/wording/push_wording.h"
#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/workspace/qt_text.h"

namespace rowmend {
namespace {

QString settingPattern(Problem problem)
{
    switch (problem) {
    case Problem::EditDoesNotFit:
        return Words::tr("Each record needs exactly one value for each column, %1 in all. Add or remove "
                         "fields until it has.");
    case Problem::BadPattern:
        return Words::tr(
            "“%1” is not a usable regular expression (%2). Correct it, or search for plain text.");
    case Problem::UnknownRecipe:
        return Words::tr("There is no recipe “%1” in %2. Choose one of those there (rowmend recipe list).");
    case Problem::BadRecipeName:
        return Words::tr("“%1” cannot name a recipe. Use up to 60 letters, digits, spaces, dots, hyphens and "
                         "underscores, and start with a letter or digit.");
    case Problem::RecipeNeedsNaming:
        return Words::tr("Recipe “%1” fits, but it opens files in another way, and a pipe cannot be read "
                         "twice. Name it (--recipe).");
    case Problem::SettingsTooNew:
        return Words::tr("%1: this file was written by a newer Rowmend and has been left alone. Update "
                         "Rowmend, or move it out of its folder.");
    case Problem::BadToml:
        return Words::tr(
            "%1: this line is not valid TOML (%2). Correct it, or move the file out of its folder.");
    case Problem::OpenQuestion:
        return Words::tr(
            "There is an open question about how to read %1. Answer it first, so that the recipe "
            "keeps the answer.");
    case Problem::UnknownSetting:
        return Words::tr("%1: the key “%2” on this line is unknown. Correct it or remove it.");
    case Problem::BadSettingValue: return Words::tr("%1: the value on this line is not valid. Expected: %2");
    default: return destinationPattern(problem);
    }
}

// %1 is the error's subject and %2 its detail.
QString patternFor(Problem problem)
{
    switch (problem) {
    case Problem::Missing: return Words::tr("%1 does not exist. Check its name and folder.");
    case Problem::Unreadable:
        return Words::tr("%1 cannot be read (%2). Check its permissions, or copy it to a local folder.");
    case Problem::IsFolder:
        return Words::tr("%1 is a folder, not a file. Name a file in it, or open the folder in the window.");
    case Problem::Empty:
        return Words::tr("%1 is empty. Check that the export or transfer that made it has finished.");
    case Problem::Binary:
        return Words::tr("%1 is a binary file, not delimited text. Export its data as CSV; if it is text "
                         "after all, name its encoding (--encoding).");
    case Problem::Workbook:
        return Words::tr("%1 is a spreadsheet workbook or another office document, not delimited text. Save "
                         "the sheet as CSV and open that.");
    case Problem::Markup:
        return Words::tr("%1 is a web page or an XML document, not delimited text. Open it in a spreadsheet, "
                         "save it as CSV and open that.");
    case Problem::UnsupportedCompression:
        return Words::tr(
            "%1 is packed with %2, which Rowmend does not read. Unpack it first, or use gzip or zip.");
    case Problem::DamagedArchive:
        return Words::tr("%1 is a damaged, incomplete or encrypted archive (%2). Ask for the file again, or "
                         "unpack it yourself.");
    case Problem::SeveralMembers:
        return Words::tr(
            "The archive %1 holds several files: %2. Unpack it, or name one of them (--member).");
    case Problem::NoSuchMember:
        return Words::tr("The archive %1 has no file of that name. Choose one of: %2.");
    case Problem::UnknownEncoding:
        return Words::tr(
            "“%1” is not a known encoding. Use a name such as UTF-8, UTF-16LE, windows-1252 or Shift_JIS.");
    case Problem::RecordTooLarge:
        return Words::tr("%1 has a line of more than 64 MiB, the limit for one record. Check that it is "
                         "delimited text with line ends.");
    case Problem::TooManyColumns:
        return Words::tr("%1 has more than 100,000 columns, the limit. Check its delimiter and line ends.");
    case Problem::TextTooLarge:
        return Words::tr("%1 unpacks to more than 1 GiB and more than 300 times its size, the limit. If you "
                         "trust it, unpack it yourself.");
    case Problem::NoSuchHeaderLine:
        return Words::tr(
            "No header starts on line %1. Name a line at the top of the file, or none (--header).");
    case Problem::SourceChanged:
        return Words::tr("%1 has changed since it was read, so nothing was delivered. Open it again and "
                         "review its new content.");
    case Problem::OutputIsInput:
        return Words::tr(
            "The output %1 is the input file, and Rowmend never changes its source. Choose another name.");
    case Problem::SameOutputTwice:
        return Words::tr(
            "%1 is named for two outputs. Give the healed file, the report and the quarantine a place each.");
    case Problem::DiskFull:
        return Words::tr("There is no space left to write %1 (%2). Free some disk space or choose another "
                         "place, and try again.");
    case Problem::Unwritable:
        return Words::tr(
            "%1 cannot be written (%2). Check that its folder exists, has space and allows writing.");
    case Problem::OutOfMemory:
        return Words::tr("There is not enough memory for this file. Raise the memory limit or close other "
                         "programs, and try again.");
    case Problem::LedgerBroken:
        return Words::tr("The lines of %1 do not add up, so nothing was written. This is a fault in Rowmend; "
                         "please report it.");
    case Problem::WorkspaceTooNew:
        return Words::tr("%1 was written by a newer Rowmend and has been left alone. Update Rowmend, or use "
                         "another workspace (--workspace).");
    case Problem::WorkspaceDamaged:
        return Words::tr("The workspace file %1 is damaged (%2) and has been left alone. Restore it from a "
                         "backup, or use another workspace (--workspace).");
    case Problem::Internal: return Words::tr("Something unexpected went wrong (%1). Please report it.");
    default: return settingPattern(problem);
    }
}

} // namespace

QString failureText(const Error& error)
{
    // In one sweep, so that a %2 in a file's name stays as it is. Not every sentence uses both.
    const QString subject = error.subject() == "-" ? Words::tr("Standard input") : toQt(error.subject());
    QStringList pieces = patternFor(error.problem()).split(QStringLiteral("%1"));
    for (QString& piece : pieces)
        piece.replace(QStringLiteral("%2"), toQt(error.detail()));
    return pieces.join(subject);
}

QString failureText()
{
    try {
        throw;
    } catch (const Error& error) {
        return failureText(error);
    } catch (const Cancelled&) {
        return Words::tr("Cancelled. Nothing was written.");
    } catch (const std::bad_alloc&) {
        return failureText(Error(Problem::OutOfMemory));
    } catch (const std::exception& other) {
        return failureText(Error(Problem::Internal, other.what()));
    }
}

} // namespace rowmend
