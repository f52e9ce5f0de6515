// A program wrapped or cut every longer line at one width.
#include "engine/dialect/guesses.h"

#include "engine/heal/repairs/repairs.h"

namespace rowmend {
namespace {

// Some records fill the width by themselves.
bool endsComplete(const LineInRepair& line, const Evidence& evidence)
{
    std::vector<Field> fields;
    return line.valid && evidence.parser().parse(line.text, &fields).valid() &&
           (fields.back().quoted || evidence.columns.back().rules().isComplete(fields.back().raw));
}

} // namespace

void cleanLineWidth(LineInRepair& line, const Evidence& evidence)
{
    const Dialect& dialect = evidence.dialect;
    if (dialect.cutAt.isReachedBy(line.text) && !endsComplete(line, evidence) &&
        !evidence.isOff(Kind::TruncatedLine))
        line.kinds.add(Kind::TruncatedLine);
    if (!dialect.wrappedAt.isSet() || !line.valid ||
        findWrappedRecord(line.text, evidence.parser(), evidence.width(), dialect.wrappedAt).end !=
            line.text.size())
        return;
    line.text = withoutWraps(line.text, dialect.wrappedAt);
    line.kinds.add(Kind::HardWrap);
}

} // namespace rowmend
