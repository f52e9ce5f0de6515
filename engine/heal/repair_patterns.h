#pragma once

#include "engine/heal/cause.h"

#include <set>
#include <vector>

namespace rowmend {

// Repairs that are judged together.
enum class RepairFamily : std::uint8_t {
    Join,    // Lines were joined, or a line of text stands among the records.
    Surplus, // A record has too many fields.
    Deficit, // A record lacks one field.
};

// What one repair, or one record that none could mend, may have in common with others.
struct Signature {
    RepairFamily family = RepairFamily::Join;
    LineNumber firstLine = 0;
    LineNumber lastLine = 0;
    int column = -1;
    bool hasRecord = false; // The repair gives a record, whether or not it is applied.
    bool misfit = false;    // That record has a value which its column does not admit.
    // Something beside the costs bears the repair out: the value is known, or the delimiter is punctuation.
    bool isCorroborated = false;
    bool endsTable = false; // It is in the last value of the last record.
    std::size_t width = 0;  // Of a join's first line, in characters.
    std::string words;      // Before a join's first break, as foldNumbers() gives them, or the surplus field.
    std::string looseLine;  // A whole line of text in or beside the record, likewise.
};

// The causes that one pass over a file has found. The next pass holds back the repairs that match them.
struct RepairPatterns {
    std::vector<Cause> causes;
    std::set<std::string, std::less<>>
        looseOpenings;         // How the inserted lines start, where their ends differ.
    LineNumber loneRepair = 0; // The last line of a repair that only the last record needs, or 0.

    bool empty() const { return causes.empty() && loneRepair == 0; }
    const Cause* find(Kind kind) const;
    // Returns where the inserted text starts, if the line ends with some.
    std::optional<std::size_t> findInsertedText(std::string_view line, bool isLoose) const;
    // Null where the repair stands for itself. Inserted text is matched by its lines, and not here.
    const Cause* causeOf(const Signature& signature) const;
};

// Compares a file's repairs. They come in the order of the text, so the result does not depend on threads.
class PatternFinder {
public:
    void add(Signature signature);
    RepairPatterns find(Count records) const;

    // A family's first signatures, and its longest run of neighbouring records.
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

// The text with 9 for each run of digits.
std::string foldNumbers(std::string_view text);

} // namespace rowmend
