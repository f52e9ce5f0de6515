// The text was decoded wrongly once and saved again. It is valid, so it is repaired only on request.
#include "engine/heal/repairs/repairs.h"

#include "engine/text/mojibake.h"

namespace rowmend {

void cleanMojibake(LineInRepair& line, const Evidence& evidence)
{
    if (evidence.isOff(Kind::Mojibake) || !hasMojibake(line.text))
        return;
    line.kinds.add(Kind::Mojibake);
    if (evidence.options.fixMojibake)
        line.text = withoutMojibake(line.text);
}

} // namespace rowmend
