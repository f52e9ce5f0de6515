// NUL bytes pad values and files. Databases refuse them, or cut the value there.
#include "engine/heal/repairs/repairs.h"

namespace rowmend {

void cleanNulBytes(LineInRepair& line, const Evidence& evidence)
{
    if (evidence.isOff(Kind::NulBytes) || !contains(line.text, '\0'))
        return;
    // A whole disk block of NUL bytes in mid-line is a hole left by a crash, with records lost in it.
    constexpr std::size_t hole = 512;
    const std::size_t begin = line.text.find_first_not_of('\0');
    if (begin != std::string::npos) {
        const auto inner =
            std::string_view(line.text).substr(begin, line.text.find_last_not_of('\0') - begin);
        if (std::search_n(inner.begin(), inner.end(), hole, '\0') != inner.end())
            line.holdReason = HoldReason::CloseAlternative;
    }
    std::erase(line.text, '\0');
    line.kinds.add(Kind::NulBytes);
}

} // namespace rowmend
