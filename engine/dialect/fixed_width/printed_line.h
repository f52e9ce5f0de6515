#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace rowmend {

// Says what the program that padded the columns has counted. On a screen, East Asian letters take two places.
enum class Measure : std::uint8_t { Characters, Bytes, Screen };

// The end is exclusive.
struct Positions {
    std::size_t begin = 0;
    std::size_t end = 0;
};

// Addresses a line of a fixed-width file by position.
class PrintedLine {
public:
    // `text` has no line end, and must outlive it.
    PrintedLine(std::string_view text, Measure measure);

    // The size leaves out trailing spaces.
    std::size_t size() const { return m_places.size(); }
    bool isFilledAt(std::size_t position) const { return position < size() && m_places[position] != ' '; }
    char at(std::size_t position) const { return position < size() ? m_places[position] : ' '; }
    // Returns whether a boundary before `position` would cut a word.
    bool crosses(std::size_t position) const
    {
        return position > 0 && isFilledAt(position - 1) && isFilledAt(position);
    }
    bool startsWordAt(std::size_t position) const { return isFilledAt(position) && !crosses(position); }
    bool endsWordAt(std::size_t position) const
    {
        return position > 0 && isFilledAt(position - 1) && !isFilledAt(position);
    }

    std::vector<Positions> words() const { return runs(1); }
    // A phrase ends at two spaces or more.
    std::vector<Positions> phrases() const { return runs(2); }
    // Returns the positions without the spaces at either end.
    Positions withoutPadding(Positions positions) const;
    std::string_view text() const { return m_text; }
    std::string_view text(Positions positions) const;
    bool hasNumber() const;

private:
    std::vector<Positions> runs(std::size_t gap) const;

    std::string_view m_text;
    std::string m_places; // It has a byte for each position: the character, or x beyond ASCII.
    std::vector<std::uint32_t> m_offsets; // They map positions to bytes, unless the line is ASCII.
};

} // namespace rowmend
