#include "engine/base/ascii.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/heal/aligned_rows.h"
#include "engine/heal/model/healed_form.h"
#include "engine/jobs/messages/file_messages.h"

namespace rowmend {
namespace {

QString columnName(int column, const Dialect& dialect)
{
    const auto index = static_cast<std::size_t>(std::max(column, 0)) % dialect.width();
    const std::string_view name = trimmed(dialect.columns[index]);
    return name.empty() ? Messages::tr("column %1").arg(index + 1) : toQt(name);
}

QString cutShortText(const Decision& decision, const Dialect& dialect)
{
    if (decision.holdReason == HoldReason::BrokenOff)
        return Messages::tr("The compressed stream breaks off inside this record");
    return decision.fieldsFound >= static_cast<Count>(dialect.width())
               ? Messages::tr("The record is cut short inside a value")
               : Messages::tr("The record is cut short, with %1 of %2 fields")
                     .arg(numberText(decision.fieldsFound), numberText(static_cast<Count>(dialect.width())));
}

// Describes the damage, without what was done about it.
QString findingText(const Decision& decision, const Dialect& dialect)
{
    const QString column = columnName(decision.column(), dialect);
    const QString found = numberText(decision.fieldsFound);
    const QString wanted = numberText(static_cast<Count>(dialect.width()));
    switch (decision.kind) {
    case Kind::SplitRecord:
        if (decision.holdReason == HoldReason::Neighbour)
            return Messages::tr("The record looks whole, but a line beside it may be part of it");
        return Messages::tr("A line break inside %1 split one record over %2 lines")
            .arg(column, numberText(decision.lines()));
    case Kind::ExtraDelimiter:
        return Messages::tr("The record has %1 fields instead of %2, and the surplus reads as text inside %3")
            .arg(found, wanted, column);
    case Kind::SurplusField:
        return Messages::tr("The record has %1 fields instead of %2, and the surplus beside %3 is empty")
            .arg(found, wanted, column);
    case Kind::LostDelimiter:
        return decision.column() < 0
                   ? Messages::tr("The record lacks the delimiter that frames all the others")
                   : Messages::tr("The record has %1 of %2 fields, as if the delimiter after %3 was lost")
                         .arg(found, wanted, column);
    case Kind::StrayQuote:
        return decision.column() < 0
                   ? Messages::tr("The quotes on this line do not pair up")
                   : Messages::tr("A quote mark in %1 is not doubled or not closed").arg(column);
    case Kind::WrongEncoding:
        return decision.holdReason == HoldReason::BadBytes
                   ? Messages::tr("The line holds bytes that its encoding does not define")
                   : Messages::tr("The line is written in %1, unlike the rest").arg(toQt(decision.detail));
    case Kind::DamagedHeader:
        return Messages::tr("The header does not read as %1 names, the number of columns in the records")
            .arg(wanted);
    case Kind::Trailer:
        return decision.statedCount < 0 ? Messages::tr("The line reads as a trailer")
                                        : Messages::tr("The line is a trailer with a record count of %1")
                                              .arg(numberText(decision.statedCount));
    case Kind::CutShort: return cutShortText(decision, dialect);
    case Kind::MissingField:
        return Messages::tr("The record has %1 of %2 fields, and what is missing cannot be told")
            .arg(found, wanted);
    case Kind::TooManyFields:
        return Messages::tr("The record has %1 fields instead of %2, and no column plainly owns the surplus")
            .arg(found, wanted);
    case Kind::SchemaDrift:
        return decision.heldBack()
                   ? Messages::tr("The record stands under a header with other columns (%1)")
                         .arg(toQt(decision.detail))
                   : Messages::tr("A header with other columns starts here (%1)").arg(toQt(decision.detail));
    case Kind::HardWrap:
        return Messages::tr("The record was wrapped at %1 characters").arg(toQt(decision.detail));
    case Kind::ContinuationRow:
        return Messages::tr("The text in %1 runs on in a row that is otherwise empty").arg(column);
    case Kind::MisplacedValues:
        return Messages::tr("From %1 on, some values seem to stand in the wrong columns").arg(column);
    case Kind::TruncatedLine:
        return Messages::tr(
                   "Like many others, the line ends after exactly %1 characters, so its end may be lost")
            .arg(toQt(decision.detail));
    default: break;
    }
    const Sentence& plain = infoOf(decision.kind).finding;
    return *plain.source != '\0' ? translated(plain)
                                 : Messages::tr("Rowmend found nothing wrong with the record");
}

QString appliedText(const Decision& decision)
{
    if (decision.kind == Kind::DamagedHeader)
        return decision.holdReason == HoldReason::NamesGuessed
                   ? Messages::tr("check that each name stands above its own values")
                   : Messages::tr("it was mended");
    if (decision.kind == Kind::StackedHeader)
        return Messages::tr("its rows are joined");
    if (decision.records() == 0)
        return Messages::tr("it is dropped");
    switch (decision.kind) {
    case Kind::HardWrap: return Messages::tr("its lines are joined with nothing between them");
    case Kind::ContinuationRow: return Messages::tr("the two rows are joined");
    case Kind::DoubledQuotes: return Messages::tr("each pair is read as one");
    case Kind::SplitRecord: return Messages::tr("they are joined, since every field then fits its column");
    case Kind::GluedRecords: return Messages::tr("they are parted where both values fit their columns");
    case Kind::WrongEncoding: return Messages::tr("it is converted to UTF-8");
    case Kind::RepeatedHeader: return Messages::tr("it is taken off the end of the record");
    case Kind::NulBytes:
    case Kind::FileMark:
    case Kind::WrappedLine: return Messages::tr("the values are kept without them");
    case Kind::Mojibake: return Messages::tr("it is mended, as asked");
    default: return Messages::tr("it is mended, since no other reading fits the columns");
    }
}

QString outcomeText(const Decision& decision)
{
    const QString person = toQt(decision.decidedBy);
    if (decision.holdReason == HoldReason::Outdated && decision.heldBack())
        return Messages::tr("a saved decision no longer fits these lines, so they are quarantined");
    if (decision.source == DecisionSource::InBulk)
        return Messages::tr("%1 accepted all suggestions like this one").arg(person);
    if (decision.source == DecisionSource::ByRecipe)
        return Messages::tr("recipe “%1” accepts suggestions like this one").arg(person);
    switch (decision.state) {
    case State::Applied: return appliedText(decision);
    case State::ToReview:
        if (decision.holdReason == HoldReason::ValueDoesNotFit)
            return Messages::tr("a value would then not fit its column, so it is held back for review");
        if (decision.holdReason == HoldReason::LoneRepair)
            return Messages::tr("no other record needed this repair, so it is held back for review");
        return Messages::tr("that is not certain, so it is held back for review");
    case State::Edited:
        return (decision.records() == 0 ? Messages::tr("%1 dropped it") : Messages::tr("%1 edited it"))
            .arg(person);
    case State::Accepted:
        if (person.isEmpty())
            return Messages::tr("the suggestion is accepted, as asked");
        return decision.records() > 0 &&
                       infoOf(decision.candidates.front().kind).category == Category::NonRecord
                   ? Messages::tr("%1 kept it as a record").arg(person)
                   : Messages::tr("%1 accepted this reading").arg(person);
    case State::Quarantined:
        if (!person.isEmpty())
            return Messages::tr("%1 quarantined it").arg(person);
        return decision.holdReason == HoldReason::RepairIsOff
                   ? Messages::tr("that repair is turned off, so it is quarantined")
                   : Messages::tr("it is quarantined");
    case State::Noted: break;
    }
    return decision.kind == Kind::Mojibake
               ? translated(Sentence::tr("it stays as it came, unless you ask for it to be mended{1}")
                                .withHints("--fix-mojibake"))
               : Messages::tr("that repair is turned off, so it stays");
}

// Explains lines that a user has joined, split or put back.
QString recutText(const Decision& decision, const Dialect& dialect)
{
    const QString person = toQt(decision.decidedBy);
    if (decision.state == State::Edited)
        return Messages::tr("%1 chose to read this as one record, and it has a field for each column.")
            .arg(person);
    if (decision.state == State::ToReview)
        return Messages::tr("This was left over when %1 cut the lines anew. It has a field for each column, "
                            "and is held back for review.")
            .arg(person);
    if (decision.kind == Kind::WrongEncoding || decision.kind == Kind::NulBytes)
        return Messages::tr("As %1 cut the lines, the record holds bytes that are not text. It is "
                            "quarantined until it is edited.")
            .arg(person);
    return Messages::tr("As %1 cut the lines, the record has %2 fields instead of %3. It is quarantined "
                        "until it is joined, split or edited to fit.")
        .arg(person, numberText(decision.fieldsFound), numberText(static_cast<Count>(dialect.width())));
}

QString excerpt(const RepairCandidate& candidate, int column)
{
    constexpr qsizetype longest = 70;
    std::vector<Cell> cells;
    for (const std::vector<Cell>& record : cellsOf(candidate))
        cells.insert(cells.end(), record.begin(), record.end());
    std::string scratch;
    const auto index = static_cast<std::size_t>(std::max(column, 0));
    const QString value =
        index < cells.size() ? toQt(replaceBreaks(cells[index].text, LineBreaks::Space, scratch)).simplified()
                             : QString();
    return value.size() <= longest ? value : value.left(longest / 2) + u'…' + value.right(longest / 2);
}

} // namespace

QString whyText(const Decision& decision, const Dialect& dialect)
{
    if (decision.holdReason == HoldReason::Recut && decision.state != State::Applied)
        return recutText(decision, dialect);
    //: What is wrong with some lines; what became of them.
    return Messages::tr("%1; %2.").arg(findingText(decision, dialect), outcomeText(decision));
}

QString candidateText(const RepairCandidate& candidate, const Dialect& dialect)
{
    if (candidate.recordCount == 0)
        return Messages::tr("Drop the line");
    if (candidate.kind == Kind::EditedRecord)
        return Messages::tr("Deliver the record as edited");
    if (candidate.kind == Kind::TornWrite)
        return Messages::tr("Deliver the record without the text before it");
    if (candidate.kind == Kind::InsertedText)
        return Messages::tr("Deliver the record without the inserted text");
    if (candidate.kind == Kind::OtherDelimiter)
        return Messages::tr("Split it at the other delimiter");
    if (candidate.column < 0)
        return infoOf(candidate.kind).category == Category::NonRecord
                   ? Messages::tr("Keep it as a record")
                   : Messages::tr("Deliver the record as shown");
    const QString column = columnName(candidate.column, dialect);
    const QString value = excerpt(candidate, candidate.column);
    switch (candidate.kind) {
    case Kind::HardWrap:
    case Kind::ContinuationRow:
    case Kind::SplitRecord: return Messages::tr("Join the lines inside %1: “%2”").arg(column, value);
    case Kind::ExtraDelimiter: return Messages::tr("Keep the delimiter inside %1: “%2”").arg(column, value);
    case Kind::SurplusField: return Messages::tr("Leave out the empty field beside %1").arg(column);
    case Kind::LostDelimiter:
    case Kind::GluedRecords:
        return Messages::tr("Part %1 “%2” from %3 “%4”")
            .arg(column, value, columnName(candidate.column + 1, dialect),
                 excerpt(candidate, candidate.column + 1));
    default: return Messages::tr("Read %1 as “%2”").arg(column, value);
    }
}

} // namespace rowmend
