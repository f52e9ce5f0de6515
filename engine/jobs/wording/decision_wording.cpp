#include "engine/heal/aligned_rows.h"
#include "engine/heal/healed_form.h"
#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/text/ascii.h"
#include "engine/workspace/qt_text.h"

namespace rowmend {
namespace {

constexpr KindSet droppedKinds{Kind::RepeatedHeader, Kind::BlankLine, Kind::Title,
                               Kind::Comment,        Kind::Ruler,     Kind::UnitsRow,
                               Kind::Total,          Kind::Trailer,   Kind::Footnote};

QString columnName(int column, const Dialect& dialect)
{
    const auto index = static_cast<std::size_t>(std::max(column, 0)) % dialect.width();
    const std::string_view name = trimmed(dialect.columns[index]);
    return name.empty() ? Words::tr("column %1").arg(index + 1) : toQt(name);
}

QString sharedCauseText(const Decision& decision)
{
    switch (decision.kind) {
    case Kind::TruncatedLine:
        return Words::tr(
                   "Like many others, the line ends after exactly %1 characters, so its end may be lost")
            .arg(toQt(decision.detail));
    case Kind::InsertedText:
        return Words::tr("Like many others, the record breaks at text that another program may have written");
    case Kind::UnusualBreak:
        return Words::tr("Like many others, the record is split where no person would have pressed Enter");
    case Kind::AddedField:
        return Words::tr(
            "Like many others, the record has a field too many, which may be a value of its own");
    default: return Words::tr("Like many others, the record lacks a field, which may have been left out");
    }
}

QString cutShortText(const Decision& decision, const Dialect& dialect)
{
    if (decision.doubt == Doubt::BrokenOff)
        return Words::tr("The compressed stream breaks off inside this record");
    return decision.fieldsFound >= static_cast<Count>(dialect.width())
               ? Words::tr("The record is cut short inside a value")
               : Words::tr("The record is cut short, with %1 of %2 fields")
                     .arg(numberText(decision.fieldsFound), numberText(static_cast<Count>(dialect.width())));
}

QString droppedLineText(const Decision& decision)
{
    switch (decision.kind) {
    case Kind::BlankLine: return Words::tr("The line is blank");
    case Kind::Title: return Words::tr("The line is a title or page heading");
    case Kind::Comment: return Words::tr("The line is a comment");
    case Kind::Ruler: return Words::tr("The line is a ruler");
    case Kind::UnitsRow: return Words::tr("The line gives units or types for the columns");
    case Kind::Total: return Words::tr("The line reads as a total");
    default:
        return decision.statedCount < 0 ? Words::tr("The line reads as a trailer")
                                        : Words::tr("The line is a trailer with a record count of %1")
                                              .arg(numberText(decision.statedCount));
    }
}

// What is wrong, whatever was done about it.
QString findingText(const Decision& decision, const Dialect& dialect)
{
    const QString column = columnName(decision.column(), dialect);
    const QString found = numberText(decision.fieldsFound);
    const QString wanted = numberText(static_cast<Count>(dialect.width()));
    switch (decision.kind) {
    case Kind::SplitRecord:
        if (decision.doubt == Doubt::Neighbour)
            return Words::tr("The record looks whole, but a line beside it may be part of it");
        return Words::tr("A line break inside %1 split one record over %2 lines")
            .arg(column, numberText(decision.lines()));
    case Kind::ExtraDelimiter:
        return Words::tr("The record has %1 fields instead of %2, and the surplus reads as text inside %3")
            .arg(found, wanted, column);
    case Kind::SurplusField:
        return Words::tr("The record has %1 fields instead of %2, and the surplus beside %3 is empty")
            .arg(found, wanted, column);
    case Kind::LostDelimiter:
        return decision.column() < 0
                   ? Words::tr("The record lacks the delimiter that frames all the others")
                   : Words::tr("The record has %1 of %2 fields, as if the delimiter after %3 was lost")
                         .arg(found, wanted, column);
    case Kind::GluedRecords: return Words::tr("Several records stand on one line");
    case Kind::OtherDelimiter: return Words::tr("The record is written with another delimiter than the rest");
    case Kind::StrayQuote:
        return decision.column() < 0
                   ? Words::tr("The quotes on this line do not pair up")
                   : Words::tr("A quote mark in %1 is not doubled or not closed").arg(column);
    case Kind::WrappedLine: return Words::tr("The whole line is wrapped in quotes");
    case Kind::WrongEncoding:
        return decision.doubt == Doubt::BadBytes
                   ? Words::tr("The line holds bytes that its encoding does not define")
                   : Words::tr("The line is written in %1, unlike the rest").arg(toQt(decision.detail));
    case Kind::Mojibake:
        return Words::tr("The text was once misread as Windows-1252, so that “é” became “Ã©”");
    case Kind::NulBytes: return Words::tr("The line holds NUL bytes");
    case Kind::FileMark:
        return Words::tr("The line holds a byte order mark, a page break or an end-of-file mark");
    case Kind::RepeatedHeader: return Words::tr("The header is repeated here");
    case Kind::ReorderedHeader:
        return Words::tr(
            "The header comes again in another order, and the records below it are matched by name");
    case Kind::DamagedHeader:
        return Words::tr("The header does not read as %1 names, the number of columns in the records")
            .arg(wanted);
    case Kind::BlankLine:
    case Kind::Title:
    case Kind::Comment:
    case Kind::Ruler:
    case Kind::UnitsRow:
    case Kind::Total:
    case Kind::Trailer: return droppedLineText(decision);
    case Kind::CutShort: return cutShortText(decision, dialect);
    case Kind::MissingField:
        return Words::tr("The record has %1 of %2 fields, and what is missing cannot be told")
            .arg(found, wanted);
    case Kind::TooManyFields:
        return Words::tr("The record has %1 fields instead of %2, and no column plainly owns the surplus")
            .arg(found, wanted);
    case Kind::StrayText: return Words::tr("The line is no record, and fits neither of its neighbours");
    case Kind::SchemaDrift:
        return decision.heldBack()
                   ? Words::tr("The record stands under a header with other columns (%1)")
                         .arg(toQt(decision.detail))
                   : Words::tr("A header with other columns starts here (%1)").arg(toQt(decision.detail));
    case Kind::HardWrap:
        return Words::tr("The record was wrapped at %1 characters").arg(toQt(decision.detail));
    case Kind::ContinuationRow:
        return Words::tr("The text in %1 runs on in a row that is otherwise empty").arg(column);
    case Kind::DoubledQuotes: return Words::tr("Every quote mark on the line is written twice");
    case Kind::Footnote: return Words::tr("The line is a note below the table");
    case Kind::StackedHeader: return Words::tr("No single row of the header names every column");
    case Kind::TornWrite: return Words::tr("The line has extra text that is no part of the record");
    case Kind::MisplacedValues:
        return Words::tr("From %1 on, some values seem to stand in the wrong columns").arg(column);
    case Kind::LogMessage: return Words::tr("The line is an error or log message, not a record");
    case Kind::OtherRecordType: return Words::tr("The line starts with another record type than the rest");
    case Kind::TruncatedLine:
    case Kind::InsertedText:
    case Kind::UnusualBreak:
    case Kind::AddedField:
    case Kind::RemovedField: return sharedCauseText(decision);
    case Kind::EditedRecord:
    case Kind::DroppedLine:
    case Kind::SetAside: break;
    }
    return Words::tr("Rowmend found nothing wrong with the record");
}

QString appliedText(const Decision& decision)
{
    if (decision.kind == Kind::DamagedHeader)
        return decision.doubt == Doubt::NamesGuessed
                   ? Words::tr("check that each name stands above its own values")
                   : Words::tr("it was mended");
    if (decision.kind == Kind::StackedHeader)
        return Words::tr("its rows are joined");
    if (decision.records() == 0)
        return Words::tr("it is dropped");
    switch (decision.kind) {
    case Kind::HardWrap: return Words::tr("its lines are joined with nothing between them");
    case Kind::ContinuationRow: return Words::tr("the two rows are joined");
    case Kind::DoubledQuotes: return Words::tr("each pair is read as one");
    case Kind::SplitRecord: return Words::tr("they are joined, since every field then fits its column");
    case Kind::GluedRecords: return Words::tr("they are parted where both values fit their columns");
    case Kind::WrongEncoding: return Words::tr("it is converted to UTF-8");
    case Kind::RepeatedHeader: return Words::tr("it is taken off the end of the record");
    case Kind::NulBytes:
    case Kind::FileMark:
    case Kind::WrappedLine: return Words::tr("the values are kept without them");
    case Kind::Mojibake: return Words::tr("it is mended, as asked");
    default: return Words::tr("it is mended, since no other reading fits the columns");
    }
}

QString outcomeText(const Decision& decision)
{
    const QString person = toQt(decision.decidedBy);
    if (decision.doubt == Doubt::Outdated && decision.heldBack())
        return Words::tr("a saved decision no longer fits these lines, so they are quarantined");
    if (decision.way == Way::InBulk)
        return Words::tr("%1 accepted all suggestions like this one").arg(person);
    if (decision.way == Way::ByRecipe)
        return Words::tr("recipe “%1” accepts suggestions like this one").arg(person);
    switch (decision.state) {
    case State::Applied: return appliedText(decision);
    case State::ToReview:
        if (decision.doubt == Doubt::Misfit)
            return Words::tr("a value would then not fit its column, so it is held back for review");
        if (decision.doubt == Doubt::LoneRepair)
            return Words::tr("no other record needed this repair, so it is held back for review");
        return Words::tr("that is not certain, so it is held back for review");
    case State::Edited:
        return (decision.records() == 0 ? Words::tr("%1 dropped it") : Words::tr("%1 edited it")).arg(person);
    case State::Accepted:
        if (person.isEmpty())
            return Words::tr("the suggestion is accepted, as asked");
        return decision.records() > 0 && droppedKinds.has(decision.readings.front().kind)
                   ? Words::tr("%1 kept it as a record").arg(person)
                   : Words::tr("%1 accepted this reading").arg(person);
    case State::Quarantined:
        if (!person.isEmpty())
            return Words::tr("%1 quarantined it").arg(person);
        return decision.doubt == Doubt::RepairIsOff
                   ? Words::tr("that repair is turned off, so it is quarantined")
                   : Words::tr("it is quarantined");
    case State::Noted: break;
    }
    return decision.kind == Kind::Mojibake
               ? Words::tr("it stays as it came, unless you ask for it to be mended (--fix-mojibake)")
               : Words::tr("that repair is turned off, so it stays");
}

// Of lines that a person has joined, split or put back.
QString recutText(const Decision& decision, const Dialect& dialect)
{
    const QString person = toQt(decision.decidedBy);
    if (decision.state == State::Edited)
        return Words::tr("%1 chose to read this as one record, and it has a field for each column.")
            .arg(person);
    if (decision.state == State::ToReview)
        return Words::tr("This was left over when %1 cut the lines anew. It has a field for each column, and "
                         "is held back for review.")
            .arg(person);
    if (decision.kind == Kind::WrongEncoding || decision.kind == Kind::NulBytes)
        return Words::tr("As %1 cut the lines, the record holds bytes that are not text. It is quarantined "
                         "until it is edited.")
            .arg(person);
    return Words::tr("As %1 cut the lines, the record has %2 fields instead of %3. It is quarantined until "
                     "it is joined, split or edited to fit.")
        .arg(person, numberText(decision.fieldsFound), numberText(static_cast<Count>(dialect.width())));
}

QString excerpt(const Reading& reading, int column)
{
    constexpr qsizetype longest = 70;
    std::vector<Cell> cells;
    for (const std::vector<Cell>& record : cellsOf(reading))
        cells.insert(cells.end(), record.begin(), record.end());
    std::string scratch;
    const auto index = static_cast<std::size_t>(std::max(column, 0));
    const QString value = index < cells.size()
                              ? toQt(settleBreaks(cells[index].text, LineBreaks::Space, scratch)).simplified()
                              : QString();
    return value.size() <= longest ? value : value.left(longest / 2) + u'…' + value.right(longest / 2);
}

} // namespace

QString whyText(const Decision& decision, const Dialect& dialect)
{
    if (decision.doubt == Doubt::Recut && decision.state != State::Applied)
        return recutText(decision, dialect);
    //: What is wrong with some lines; what became of them.
    return Words::tr("%1; %2.").arg(findingText(decision, dialect), outcomeText(decision));
}

QString readingText(const Reading& reading, const Dialect& dialect)
{
    if (reading.recordCount == 0)
        return Words::tr("Drop the line");
    if (reading.kind == Kind::EditedRecord)
        return Words::tr("Deliver the record as edited");
    if (reading.kind == Kind::TornWrite)
        return Words::tr("Deliver the record without the text before it");
    if (reading.kind == Kind::InsertedText)
        return Words::tr("Deliver the record without the inserted text");
    if (reading.kind == Kind::OtherDelimiter)
        return Words::tr("Split it at the other delimiter");
    if (reading.column < 0)
        return droppedKinds.has(reading.kind) ? Words::tr("Keep it as a record")
                                              : Words::tr("Deliver the record as shown");
    const QString column = columnName(reading.column, dialect);
    const QString value = excerpt(reading, reading.column);
    switch (reading.kind) {
    case Kind::HardWrap:
    case Kind::ContinuationRow:
    case Kind::SplitRecord: return Words::tr("Join the lines inside %1: “%2”").arg(column, value);
    case Kind::ExtraDelimiter: return Words::tr("Keep the delimiter inside %1: “%2”").arg(column, value);
    case Kind::SurplusField: return Words::tr("Leave out the empty field beside %1").arg(column);
    case Kind::LostDelimiter:
    case Kind::GluedRecords:
        return Words::tr("Part %1 “%2” from %3 “%4”")
            .arg(column, value, columnName(reading.column + 1, dialect),
                 excerpt(reading, reading.column + 1));
    default: return Words::tr("Read %1 as “%2”").arg(column, value);
    }
}

} // namespace rowmend
