#pragma once

#include <algorithm>
#include <string>
#include <vector>

namespace rowmend {

// Lists the first few names, for a message.
inline std::string shortListOf(const std::vector<std::string>& names)
{
    constexpr std::size_t most = 10;
    std::string list;
    for (std::size_t index = 0; index < std::min(names.size(), most); ++index)
        list += (index == 0 ? "" : ", ") + names[index];
    return names.size() > most ? list + ", …" : list;
}

} // namespace rowmend
