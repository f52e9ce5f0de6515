// A program wrapped or cut every longer line at one width.
#include "engine/dialect/line_width.h"

#include "engine/heal/repairs/repair.h"

namespace rowmend {

void cleanLineWidth(LineInRepair& line, const Evidence& evidence)
{
    const Dialect& dialect = evidence.dialect;
    if (dialect.cutAt.isReachedBy(line.text) && !evidence.options.repairsOff.has(Kind::TruncatedLine))
        line.kinds.add(Kind::TruncatedLine);
    if (!dialect.wrappedAt.isSet() || !line.valid ||
        findWrappedRecord(line.text, evidence.parser(), evidence.width(), dialect.wrappedAt).end !=
            line.text.size())
        return;
    line.text = withoutWraps(line.text, dialect.wrappedAt);
    line.kinds.add(Kind::HardWrap);
}

} // namespace rowmend
