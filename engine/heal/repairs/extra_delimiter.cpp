// A value holds the delimiter and was written without quotes.
#include "engine/heal/repairs/helpers.h"

namespace rowmend {

void proposeExtraDelimiter(Span& span, Proposals& proposals)
{
    if (span.evidence().isThin && span.hasBareBreaks())
        return;
    if (span.fields().size() > span.width() && span.faults().brokenQuotes == 0)
        proposeMerges(span, span.fields(), span.syntax().delimiter, Kind::ExtraDelimiter, span.faultCost(),
                      proposals);
}

} // namespace rowmend
