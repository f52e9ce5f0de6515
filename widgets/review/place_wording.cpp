#include "widgets/review/place_wording.h"

#include "engine/jobs/wording/wording.h"
#include "widgets/review/aligned_view.h"
#include "widgets/review/field_table.h"

namespace rowmend {
namespace {

constexpr qsizetype longestSpoken = 300;

} // namespace

QString placeText(const ReviewSession& session)
{
    if (!session.selection())
        return {};
    if (const auto range = session.range(); range && range->firstLine < range->lastLine)
        return AlignedView::tr("Lines %1 to %2")
            .arg(numberText(range->firstLine), numberText(range->lastLine));
    QString line = AlignedView::tr("Line %1").arg(numberText(session.selectedLine()));
    const std::vector<std::string>& names = session.review()->dialect().columns;
    const int column = session.selectedColumn();
    if (column < 0 || column >= std::ssize(names))
        return line;
    return AlignedView::tr("%1 · column %2, %3")
        .arg(line, numberText(column + 1), showValue(names[static_cast<std::size_t>(column)]).text);
}

QString spokenSelection(const ReviewSession& session)
{
    const SharedRow row = session.selectedRecord();
    if (!row)
        return AlignedView::tr("Raw lines beside the healed table");
    const auto column = static_cast<std::size_t>(session.selectedColumn());
    const bool hasValue = !row->records.empty() && column < row->records.front().size();
    const QString value = hasValue ? FieldLook::of(row->records.front()[column]).text.text
                                   : session.selection()->rawLine.shown.text;
    const QString spoken = AlignedView::tr("%1: %2").arg(placeText(session), value.left(longestSpoken));
    return row->decision ? AlignedView::tr("%1. %2").arg(spoken, stateTitle(row->decision->state)) : spoken;
}

QString spokenDetails(const ReviewSession& session)
{
    const SharedRow& row = session.selection();
    if (!row)
        return {};
    const QString raw = AlignedView::tr("Raw line: %1").arg(row->rawLine.shown.text.left(longestSpoken));
    return row->decision ? whyText(*row->decision, session.review()->dialect()) + u' ' + raw : raw;
}

} // namespace rowmend
