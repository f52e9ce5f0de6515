// A program wrapped or cut every longer line at one width.
#include "engine/dialect/line_width.h"

#include "engine/heal/repairs/repair.h"

namespace rowmend {

void cleanLineWidth(LineInRepair& line, const Evidence& evidence)
{
    const Dialect& dialect = evidence.dialect;
    if (dialect.cutWidth > 0 && hasWidth(line.text, dialect.cutWidth) &&
        !evidence.options.repairsOff.has(Kind::TruncatedLine))
        line.kinds.add(Kind::TruncatedLine);
    if (dialect.wrapWidth == 0 || !line.valid ||
        findWrappedRecord(line.text, evidence.parser(), evidence.width(), dialect.wrapWidth).end !=
            line.text.size())
        return;
    line.text = withoutWraps(line.text, dialect.wrapWidth);
    line.kinds.add(Kind::HardWrap);
}

} // namespace rowmend
