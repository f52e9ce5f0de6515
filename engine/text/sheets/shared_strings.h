#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

namespace rowmend {

// Holds the texts that a workbook's cells refer to by number. Errors name `source`.
class SharedStrings {
public:
    void add(std::string_view text, const std::string& source);
    std::string_view at(std::size_t index, const std::string& source) const;

private:
    // One string of all the bytes would need twice the memory each time that it grows.
    static constexpr std::size_t stringsPerPage = 1024;
    std::vector<std::string> m_pages;
    std::deque<std::uint32_t> m_ends; // Each counts from the start of its page.
    std::size_t m_bytes = 0;
};

} // namespace rowmend
