// A file that was quoted a second time has every quote mark doubled: ""Leeds, North"".
#include "engine/heal/repairs/repairs.h"

#include "engine/dialect/guesses.h"

namespace rowmend {

void cleanDoubledQuotes(LineInRepair& line, const Evidence& evidence)
{
    if (!evidence.dialect.isQuotedTwice || evidence.isOff(Kind::DoubledQuotes) || !contains(line.text, '"'))
        return;
    if (auto halved = withQuotesHalved(line.text)) {
        line.text = std::move(*halved);
        line.kinds.add(Kind::DoubledQuotes);
    }
}

} // namespace rowmend
