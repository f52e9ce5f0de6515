#pragma once

#include <string>
#include <string_view>

namespace rowmend {

// The mark that ends each record in a text that starts with `head`, or nothing where line breaks alone do.
std::string guessTerminator(std::string_view head, bool isWholeText);

// Whether the records already end in a line break after their terminator.
bool closesLines(std::string_view terminator, std::string_view head);

// Returns the lines with each record on one, and without its terminator.
std::string withoutTerminators(std::string lines, std::string_view terminator);

// Puts a line break after each terminator that has none. A printable one inside quotes is part of a value.
class TerminatorSplitter {
public:
    explicit TerminatorSplitter(std::string terminator) : m_terminator(std::move(terminator)) {}

    // Returns the next part of the result. The last few bytes may wait for the next call, until `last`.
    std::string add(std::string_view text, bool last);

private:
    std::string m_terminator;
    std::string m_waiting;
    bool m_inQuotes = false;
    bool m_quoteMayOpen = true;
};

} // namespace rowmend
