#pragma once

#include <string>
#include <string_view>

namespace rowmend {

// Returns the mark that ends each record of a text that starts with `head`. It is empty if line ends do.
std::string guessTerminator(std::string_view head, bool isWholeText);

// Returns whether a line break already follows the terminator of each record.
bool closesLines(std::string_view terminator, std::string_view head);

// Returns the text with each record on one line and without its terminator.
std::string withoutTerminators(std::string lines, std::string_view terminator);

// Puts a line break after each terminator that has none. A printable one inside quotes is part of a value.
class TerminatorSplitter {
public:
    explicit TerminatorSplitter(std::string terminator) : m_terminator(std::move(terminator)) {}

    // Returns the next part of the result. Unless `last` is set, the final few bytes wait for the next call.
    std::string add(std::string_view text, bool last);

private:
    std::string m_terminator;
    std::string m_waiting;
    bool m_inQuotes = false;
    bool m_quoteMayOpen = true;
};

} // namespace rowmend
