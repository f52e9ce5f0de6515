#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/workspace/qt_text.h"

namespace rowmend {

QString delimiterTitle(const std::string& delimiter)
{
    if (delimiter.size() != 1)
        return delimiter.empty() ? Words::tr("No delimiter")
                                 : Words::tr("Delimiter “%1”").arg(toQt(delimiter));
    switch (delimiter.front()) {
    case ',': return Words::tr("Comma");
    case ';': return Words::tr("Semicolon");
    case '\t': return Words::tr("Tab");
    case '|': return Words::tr("Pipe");
    case ' ': return Words::tr("Space");
    default: break;
    }
    const auto code = static_cast<unsigned char>(delimiter.front());
    return code < ' ' ? Words::tr("Ctrl-%1").arg(QChar(u'@' + code))
                      : Words::tr("Delimiter “%1”").arg(toQt(delimiter));
}

QString kindTitle(Kind kind)
{
    switch (kind) {
    case Kind::SplitRecord: return Words::tr("Split records");
    case Kind::ExtraDelimiter: return Words::tr("Extra delimiters");
    case Kind::SurplusField: return Words::tr("Surplus empty fields");
    case Kind::LostDelimiter: return Words::tr("Lost delimiters");
    case Kind::GluedRecords: return Words::tr("Glued records");
    case Kind::OtherDelimiter: return Words::tr("Other delimiter");
    case Kind::StrayQuote: return Words::tr("Stray quotes");
    case Kind::WrappedLine: return Words::tr("Lines in quotes");
    case Kind::WrongEncoding: return Words::tr("Wrong encoding");
    case Kind::Mojibake: return Words::tr("Mojibake");
    case Kind::NulBytes: return Words::tr("NUL bytes");
    case Kind::FileMark: return Words::tr("File marks");
    case Kind::RepeatedHeader: return Words::tr("Repeated headers");
    case Kind::ReorderedHeader: return Words::tr("Reordered headers");
    case Kind::DamagedHeader: return Words::tr("Damaged header");
    case Kind::BlankLine: return Words::tr("Blank lines");
    case Kind::Title: return Words::tr("Titles");
    case Kind::Comment: return Words::tr("Comments");
    case Kind::Ruler: return Words::tr("Rulers");
    case Kind::UnitsRow: return Words::tr("Units rows");
    case Kind::Total: return Words::tr("Totals");
    case Kind::Trailer: return Words::tr("Trailers");
    case Kind::CutShort: return Words::tr("Cut short");
    case Kind::MissingField: return Words::tr("Missing fields");
    case Kind::TooManyFields: return Words::tr("Too many fields");
    case Kind::StrayText: return Words::tr("Stray text");
    case Kind::SchemaDrift: return Words::tr("Schema drift");
    case Kind::HardWrap: return Words::tr("Wrapped at one width");
    case Kind::ContinuationRow: return Words::tr("Continuation rows");
    case Kind::DoubledQuotes: return Words::tr("Doubled quotes");
    case Kind::Footnote: return Words::tr("Footnotes");
    case Kind::StackedHeader: return Words::tr("Header on several rows");
    case Kind::TornWrite: return Words::tr("Interrupted writes");
    case Kind::MisplacedValues: return Words::tr("Misplaced values");
    case Kind::LogMessage: return Words::tr("Log messages");
    case Kind::OtherRecordType: return Words::tr("Other record types");
    case Kind::TruncatedLine: return Words::tr("Cut at one width");
    case Kind::InsertedText: return Words::tr("Inserted text");
    case Kind::UnusualBreak: return Words::tr("Unusual line breaks");
    case Kind::AddedField: return Words::tr("Added field");
    case Kind::RemovedField: return Words::tr("Removed field");
    case Kind::EditedRecord: return Words::tr("Edited records");
    case Kind::DroppedLine: return Words::tr("Dropped lines");
    case Kind::SetAside: break;
    }
    return Words::tr("Set aside");
}

QString causeText(const Cause& cause, Count records)
{
    const QString count = numberText(records);
    const QString width = numberText(static_cast<Count>(cause.width));
    const QString line = numberText(cause.fromLine);
    switch (cause.kind) {
    case Kind::HardWrap: return Words::tr("%1 records were wrapped at %2 characters.").arg(count, width);
    case Kind::TruncatedLine:
        return Words::tr("%1 lines were cut at %2 characters, and the rest of each is lost.")
            .arg(count, width);
    case Kind::InsertedText:
        // In these words a 9 stands for any number.
        return Words::tr("%1 records break at the same text, “%2”, which may not belong to them.")
            .arg(count, toQt(cause.words).replace(u'9', u'#'));
    case Kind::UnusualBreak:
        return cause.width > 0
                   ? Words::tr("%1 records break after exactly %2 characters.").arg(count, width)
                   : Words::tr("%1 records are split over lines, many of them inside a number or a word.")
                         .arg(count);
    case Kind::AddedField:
        if (cause.fromLine > 0)
            return Words::tr("From line %1 on, %2 records have a field too many.").arg(line, count);
        return cause.words.empty()
                   ? Words::tr("%1 records have a field too many, which may be a value of its own.")
                         .arg(count)
                   : Words::tr("%1 records have a field too many, and it is mostly “%2”.")
                         .arg(count, toQt(cause.words));
    default: break;
    }
    return cause.fromLine > 0
               ? Words::tr("From line %1 on, %2 records lack a field.").arg(line, count)
               : Words::tr("%1 records lack a field, which may have been left out.").arg(count);
}

QString stateTitle(State state)
{
    switch (state) {
    case State::Applied: return Words::tr("Applied");
    case State::ToReview: return Words::tr("To review");
    case State::Accepted: return Words::tr("Accepted");
    case State::Edited: return Words::tr("Edited");
    case State::Quarantined: return Words::tr("Quarantined");
    case State::Noted: break;
    }
    return Words::tr("Noted");
}

QString statusTitle(RunStatus status)
{
    switch (status) {
    case RunStatus::Loaded: return Words::tr("Loaded");
    case RunStatus::PartlyLoaded: return Words::tr("Partly loaded");
    case RunStatus::Staged: return Words::tr("Staged");
    case RunStatus::Queued: return Words::tr("Queued");
    case RunStatus::AlreadyDelivered: return Words::tr("Already delivered");
    case RunStatus::Waiting: return Words::tr("Waiting");
    case RunStatus::TooBroken: return Words::tr("Too broken");
    case RunStatus::Incomplete: return Words::tr("Incomplete");
    case RunStatus::Failed: return Words::tr("Failed");
    case RunStatus::Cancelled: return Words::tr("Cancelled");
    case RunStatus::Withdrawn: break;
    }
    return Words::tr("Withdrawn");
}

QString statusTitle(FileStatus status)
{
    switch (status) {
    case FileStatus::Clean: return Words::tr("Clean");
    case FileStatus::Healed: return Words::tr("Healed");
    case FileStatus::NeedsReview: return Words::tr("Needs review");
    case FileStatus::TooBroken: break;
    }
    return Words::tr("Too broken");
}

QString phaseTitle(Phase phase)
{
    switch (phase) {
    case Phase::Unpacking: return Words::tr("Unpacking");
    case Phase::Inspecting: return Words::tr("Inspecting");
    case Phase::Writing: return Words::tr("Writing");
    case Phase::Staging: return Words::tr("Staging");
    case Phase::Uploading: return Words::tr("Uploading");
    case Phase::Downloading: return Words::tr("Downloading");
    case Phase::WaitingForLogin: return Words::tr("Waiting for the database to answer the login");
    case Phase::WaitingForDatabase: return Words::tr("Waiting for the database");
    case Phase::WaitingForServer: return Words::tr("Waiting for the server to answer");
    case Phase::WaitingForWorkspace:
        return Words::tr("Waiting for another job or program that is using this workspace");
    case Phase::Loading: break;
    }
    return Words::tr("Loading");
}

QString dialectText(const Inspection& inspection)
{
    const Dialect& dialect = inspection.dialect();
    const auto width = static_cast<Count>(dialect.width());
    QString header = Words::tr("no header");
    if (dialect.headerDamage == HeaderDamage::Stacked)
        header = Words::tr("header on lines %1 to %2")
                     .arg(numberText(dialect.headerLine), numberText(dialect.lastHeaderLine()));
    else if (dialect.headerLine != 0)
        header = Words::tr("header on line %1").arg(numberText(dialect.headerLine));
    return QStringList{delimiterTitle(dialect.syntax.delimiter),
                       width == 1 ? Words::tr("one column") : Words::tr("%1 columns").arg(numberText(width)),
                       toQt(inspection.text().origin().encoding.encoding), header}
        .join(QStringLiteral(" · "));
}

} // namespace rowmend
