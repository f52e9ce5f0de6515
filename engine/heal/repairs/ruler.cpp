// Database clients and reports draw lines of dashes.
#include "engine/heal/repairs/helpers.h"

#include "engine/dialect/decoration.h"

namespace rowmend {

void proposeRuler(Span& span, Proposals& proposals)
{
    if (!span.standsAlone() || !isRuler(span.text(), span.syntax().delimiter))
        return;
    const Dialect& dialect = span.evidence().dialect;
    const bool known = dialect.hasTopLine(MarginRole::Ruler);
    // "--" in every column is a record of missing values.
    const auto drawn = [](const Field& field) { return trimmed(field.raw).size() >= 4; };
    const bool belowHeader = dialect.headerLine != 0 && span.groups().front().firstLine == dialect.body.line;
    if (span.isSound() && !known &&
        !(std::ranges::any_of(span.fields(), drawn) && (span.width() > 1 || belowHeader)))
        return;
    // To the profiles a run of dashes is very odd text, so a value that holds one would seem odder still.
    proposeDrop(span, Kind::Ruler, known || span.isNearEnd() ? -8 : 1, proposals);
}

} // namespace rowmend
