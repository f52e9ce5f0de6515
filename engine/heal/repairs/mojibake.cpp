// Text that was misread once and saved again. It is valid as it stands, so it is mended only when asked.
#include "engine/heal/repairs/repair.h"

#include "engine/text/mojibake.h"

namespace rowmend {

void cleanMojibake(LineInRepair& line, const Evidence& evidence)
{
    if (evidence.options.repairsOff.has(Kind::Mojibake) || !hasMojibake(line.text))
        return;
    line.kinds.add(Kind::Mojibake);
    if (evidence.options.fixMojibake)
        line.text = withoutMojibake(line.text);
}

} // namespace rowmend
