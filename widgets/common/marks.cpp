#include "widgets/common/marks.h"

#include "engine/jobs/wording/wording.h"

#include <QCoreApplication>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

struct Marks {
    Q_DECLARE_TR_FUNCTIONS(rowmend::Marks)
};

struct KindMark {
    char16_t symbol;
    Tone tone;
};

KindMark markOf(Kind kind)
{
    switch (kind) {
    case Kind::SplitRecord: return {u'↵', Tone::Accent};
    case Kind::ExtraDelimiter: return {u'|', Tone::Accent};
    case Kind::SurplusField: return {u'+', Tone::Accent};
    case Kind::LostDelimiter: return {u'‹', Tone::Accent};
    case Kind::GluedRecords: return {u'&', Tone::Accent};
    case Kind::OtherDelimiter: return {u';', Tone::Accent};
    case Kind::StrayQuote: return {u'“', Tone::Accent};
    case Kind::WrappedLine: return {u'«', Tone::Accent};
    case Kind::WrongEncoding: return {u'é', Tone::Accent};
    case Kind::Mojibake: return {u'Ã', Tone::Accent};
    case Kind::NulBytes: return {u'Ø', Tone::Accent};
    case Kind::FileMark: return {u'¤', Tone::Accent};
    case Kind::DamagedHeader: return {u'Ħ', Tone::Accent};
    case Kind::RepeatedHeader: return {u'H', Tone::Dropped};
    case Kind::ReorderedHeader: return {u'↔', Tone::Dropped};
    case Kind::BlankLine: return {u'¶', Tone::Dropped};
    case Kind::Title: return {u'T', Tone::Dropped};
    case Kind::Comment: return {u'#', Tone::Dropped};
    case Kind::Ruler: return {u'=', Tone::Dropped};
    case Kind::UnitsRow: return {u'U', Tone::Dropped};
    case Kind::Total: return {u'Σ', Tone::Dropped};
    case Kind::Trailer: return {u'§', Tone::Dropped};
    case Kind::CutShort: return {u'…', Tone::Bad};
    case Kind::MissingField: return {u'<', Tone::Bad};
    case Kind::TooManyFields: return {u'>', Tone::Bad};
    case Kind::StrayText: return {u'~', Tone::Bad};
    case Kind::SchemaDrift: return {u'≠', Tone::Bad};
    case Kind::HardWrap: return {u'¬', Tone::Accent};
    case Kind::ContinuationRow: return {u'↑', Tone::Accent};
    case Kind::DoubledQuotes: return {u'”', Tone::Accent};
    case Kind::StackedHeader: return {u'Ξ', Tone::Accent};
    case Kind::Footnote: return {u'†', Tone::Dropped};
    case Kind::TornWrite: return {u'¦', Tone::Bad};
    case Kind::MisplacedValues: return {u'↔', Tone::Warning};
    case Kind::LogMessage: return {u'!', Tone::Bad};
    case Kind::OtherRecordType: return {u'R', Tone::Bad};
    case Kind::TruncatedLine: return {u']', Tone::Warning};
    case Kind::InsertedText: return {u'^', Tone::Warning};
    case Kind::UnusualBreak: return {u'/', Tone::Warning};
    case Kind::AddedField: return {u'»', Tone::Warning};
    case Kind::RemovedField: return {u'_', Tone::Warning};
    case Kind::EditedRecord: return {u'✎', Tone::Good};
    case Kind::DroppedLine: return {u'−', Tone::Dropped};
    case Kind::SetAside: break;
    }
    return {u'↓', Tone::Bad};
}

} // namespace

Tone toneOf(Fate fate)
{
    switch (fate) {
    case Fate::Healed: return Tone::Accent;
    case Fate::ToReview: return Tone::Warning;
    case Fate::Quarantined: return Tone::Bad;
    case Fate::Dropped: return Tone::Dropped;
    default: return Tone::Neutral;
    }
}

Tone toneOf(Kind kind)
{
    return markOf(kind).tone;
}

QString symbolOf(Kind kind)
{
    return QChar(markOf(kind).symbol);
}

QString symbolOf(Fate fate)
{
    return fate == Fate::ToReview ? u"?"_s : u"×"_s;
}

QString symbolOf(const Decision& decision)
{
    return decision.heldBack() ? symbolOf(fateOf(decision)) : symbolOf(decision.kind);
}

Badge badgeOf(const Run& run)
{
    const QString title = statusTitle(run.status);
    switch (run.status) {
    case RunStatus::Staged:
    case RunStatus::Queued:
    case RunStatus::Loaded:
        if (run.heldBack() > 0)
            return {Marks::tr("%1 · %2 held back").arg(title, numberText(run.heldBack())), Tone::Warning};
        return {title, run.status == RunStatus::Queued ? Tone::Accent : Tone::Good};
    case RunStatus::PartlyLoaded:
    case RunStatus::Waiting: return {title, Tone::Warning};
    case RunStatus::TooBroken:
    case RunStatus::Incomplete:
    case RunStatus::Failed: return {title, Tone::Bad};
    default: return {title, Tone::Neutral};
    }
}

} // namespace rowmend
