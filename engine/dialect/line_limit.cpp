#include "engine/dialect/line_limit.h"

#include "engine/text/ascii.h"
#include "engine/text/utf8.h"

namespace rowmend {

bool LineLimit::isReachedBy(std::string_view line) const
{
    if (!isSet() || line.empty())
        return false;
    if (!countsBytes)
        return line.size() >= width && line.size() <= 4 * width && countCharacters(line) == width;
    // A program that counts bytes may stop before a character that would not fit.
    return line.size() == width || (line.size() < width && line.size() + 2 >= width && !isAscii(line.back()));
}

} // namespace rowmend
