#include "widgets/common/marks.h"

#include "engine/jobs/messages/file_messages.h"

#include <QCoreApplication>

namespace rowmend {

using namespace Qt::StringLiterals;

namespace {

struct Marks {
    Q_DECLARE_TR_FUNCTIONS(rowmend::Marks)
};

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
    switch (kind) {
    case Kind::ReorderedHeader:
    case Kind::DroppedLine: return Tone::Dropped;
    case Kind::MisplacedValues: return Tone::Warning;
    case Kind::EditedRecord: return Tone::Accent;
    default: break;
    }
    constexpr std::array byCategory{Tone::Accent, Tone::Dropped, Tone::Bad, Tone::Warning, Tone::Bad};
    return byCategory.at(static_cast<std::size_t>(infoOf(kind).category));
}

QString symbolOf(Kind kind)
{
    return QChar(infoOf(kind).symbol);
}

QString symbolOf(Fate fate)
{
    return fate == Fate::ToReview ? u"?"_s : u"×"_s;
}

QString symbolOf(const Decision& decision)
{
    if (decision.isSeen())
        return u"✓"_s;
    return decision.heldBack() ? symbolOf(fateOf(decision)) : symbolOf(decision.kind);
}

QString stateTitleOf(const Decision& decision)
{
    return decision.isSeen() ? Marks::tr("%1, seen").arg(stateTitle(decision.state))
                             : stateTitle(decision.state);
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
        return {title, run.status == RunStatus::Queued ? Tone::Neutral : Tone::Good};
    case RunStatus::PartlyLoaded:
    case RunStatus::Waiting: return {title, Tone::Warning};
    case RunStatus::TooBroken:
    case RunStatus::Incomplete:
    case RunStatus::Failed: return {title, Tone::Bad};
    default: return {title, Tone::Neutral};
    }
}

} // namespace rowmend
