#pragma once

#include "engine/heal/model/cause.h"

#include <set>
#include <vector>

namespace rowmend {

// The repairs of one family are compared with each other.
enum class RepairFamily : std::uint8_t {
    Join,    // Lines were joined, or a line of text stands among the records.
    Surplus, // A record has too many fields.
    Deficit, // A record lacks one field.
};

// Holds what one repair, or one unrepairable record, may have in common with others.
struct Signature {
    RepairFamily family = RepairFamily::Join;
    LineNumber firstLine = 0;
    LineNumber lastLine = 0;
    int column = -1;
    bool hasRecord = false; // The repair yields a record, whether or not it is applied.
    bool misfit = false;    // That record has a value which its column does not admit.
    // Evidence besides the costs supports the repair: the value is known, or the delimiter is punctuation.
    bool isCorroborated = false;
    bool endsTable = false; // The damage is in the last value of the last record.
    std::size_t width = 0;  // A join's first line has this many characters.
    std::string words;      // It is the folded text before a join's first break, or the surplus field.
    std::string looseLine;  // It is a folded line of plain text in or beside the record.
};

// Holds the causes that one pass over a file has found. The next pass holds back the repairs that match them.
struct RepairPatterns {
    std::vector<Cause> causes;
    // Inserted lines whose ends differ start with one of these.
    std::set<std::string, std::less<>> looseOpenings;
    LineNumber loneRepair = 0; // A repair that only the last record needs ends on this line.

    bool empty() const { return causes.empty() && loneRepair == 0; }
    const Cause* find(Kind kind) const;
    // Returns where the inserted text starts, if the line ends with some.
    std::optional<std::size_t> findInsertedText(std::string_view line, bool isLoose) const;
    // Returns null if the repair is independent. Inserted text is matched by findInsertedText() instead.
    const Cause* causeOf(const Signature& signature) const;
};

// Compares a file's repairs. They come in the order of the text, so the result does not depend on threads.
class PatternFinder {
public:
    void add(Signature signature);
    RepairPatterns find(Count records) const;

    // Holds a family's first signatures, and its longest run of neighbouring records.
    struct Tally {
        std::vector<Signature> first;
        Count all = 0;
        LineNumber lastLine = 0;
        Count run = 0;
        LineNumber runStart = 0;
        Count longestRun = 0;
        LineNumber longestRunStart = 0;
    };

private:
    std::array<Tally, 3> m_families;
};

// Returns the text with 9 for each run of digits.
std::string foldNumbers(std::string_view text);

} // namespace rowmend
