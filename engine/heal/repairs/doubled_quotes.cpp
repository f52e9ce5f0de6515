// A file that was quoted a second time has every quote mark doubled: ""Leeds, North"".
#include "engine/heal/repairs/repair.h"

#include "engine/dialect/quoting_guess.h"

namespace rowmend {

void cleanDoubledQuotes(LineInRepair& line, const Evidence& evidence)
{
    if (!evidence.dialect.isQuotedTwice || evidence.options.repairsOff.has(Kind::DoubledQuotes) ||
        !contains(line.text, '"'))
        return;
    if (auto halved = withQuotesHalved(line.text)) {
        line.text = std::move(*halved);
        line.kinds.add(Kind::DoubledQuotes);
    }
}

} // namespace rowmend
