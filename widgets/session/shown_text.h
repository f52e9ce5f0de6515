#pragma once

#include "engine/heal/aligned_rows.h"

#include <QString>

class QFont;
class QPainter;
class QRect;

namespace rowmend {

enum class Ink : std::uint8_t {
    Faint,  // It marks delimiters, and line breaks that are not damage.
    Damage, // It marks a bare line break, or a misplaced delimiter or quote.
    Mended, // It marks what such damage became after its repair.
    Unseen, // It marks the code of a character without a glyph, or of a byte that is not UTF-8.
    Hit,    // It marks a search result.
};

// Holds bytes of a file in a form that can be painted on one line.
struct ShownText {
    struct Mark {
        qsizetype at = 0;
        qsizetype length = 0;
        Ink ink = Ink::Faint;
    };

    QString text;
    std::vector<Mark> marks; // They are sorted by position.

    void appendMarked(QStringView piece, Ink ink);
    // Returns where the first mark that is not faint ends, or 0 if there is none.
    qsizetype damageEnd() const;
};

// Holds a raw line and the starts of its fields, so that it can be shown from any column on.
struct RawLine {
    ShownText shown;
    int firstColumn = 0; // It can exceed 0 only on a line that continues a record.
    std::vector<qsizetype> fieldStarts{0};
    bool endsInQuotes = false;

    int lastColumn() const { return firstColumn + static_cast<int>(fieldStarts.size()) - 1; }
    // Returns the start of the last field if the line ends before the column.
    qsizetype startOf(int column) const;
    // Returns the character to scroll to for damage in that column.
    qsizetype damageEndIn(int column) const;
};

// `above` is the previous line of the same record, and may be null.
RawLine showRaw(const AlignedRow& row, const Syntax& syntax, const RawLine* above);
// Truncates a long value. If a syntax is given, its delimiters and quotes are marked as mended.
ShownText showValue(std::string_view value, const Syntax* mendedIn = nullptr);

// Shows the fields as they were written, with the delimiters between them.
ShownText showWritten(std::span<const std::string> fields, const Syntax& syntax, bool damaged);
// Replaces each leading and trailing space with a dot.
ShownText withEdgeSpaces(ShownText shown);

// These convert between the bytes of a raw line and the characters that show them.
using ShownRange = std::pair<qsizetype, qsizetype>;
qsizetype shownLength(std::string_view raw);
ShownRange shownRangeOf(std::string_view raw, ByteRange bytes);
std::size_t bytesShownBefore(std::string_view raw, qsizetype character);
ShownText withHit(ShownText shown, ShownRange hit);

// Returns the fixed-width font for raw lines, sized to match `beside`.
QFont fixedFont(const QFont& beside);
// Paints as much as fits, starting at the character `from`.
void paintShown(QPainter& painter, const QRect& room, const ShownText& shown, qsizetype from);

} // namespace rowmend
