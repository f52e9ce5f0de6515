// A spreadsheet read a whole line into one cell, and saved it in quotes.
#include "engine/heal/repairs/repairs.h"

#include "engine/dialect/decoration.h"

namespace rowmend {

void cleanWrappedLine(LineInRepair& line, const Evidence& evidence)
{
    const auto& forms = evidence.traits().forms;
    if (evidence.width() < 2 || (line.valid && forms == nullptr))
        return;
    auto inner = line.valid ? forms->findRecordInFirstCell(line.text) : unquoteLine(line.text);
    if (!inner)
        return;
    if (const StrictRecord record = evidence.parser().parse(*inner);
        record.valid() && record.fields == evidence.width()) {
        line.text = std::move(*inner);
        line.kinds.add(Kind::WrappedLine);
    }
}

} // namespace rowmend
