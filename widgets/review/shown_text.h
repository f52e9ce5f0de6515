#pragma once

#include "engine/heal/aligned_rows.h"

#include <QString>

class QFont;
class QPainter;
class QRect;

namespace rowmend {

enum class Ink : std::uint8_t {
    Faint,  // Delimiters, and line breaks that are in order.
    Damage, // A bare break, or a delimiter or quote mark that is out of place.
    Mended, // What became of those.
    Unseen, // The code of something that has no glyph, or is not UTF-8.
    Hit,    // What a search has found.
};

// Bytes of a file, made fit to paint on one line.
struct ShownText {
    struct Mark {
        qsizetype at = 0;
        qsizetype length = 0;
        Ink ink = Ink::Faint;
    };

    QString text;
    std::vector<Mark> marks; // In order.

    void appendMarked(QStringView piece, Ink ink);
    // Where the first mark that is not faint ends, or nought.
    qsizetype damageEnd() const;
};

// A raw line, and where its fields start, so that it can be shown from any column on.
struct RawLine {
    ShownText shown;
    int firstColumn = 0; // Above nought on a line that continues a record.
    std::vector<qsizetype> fieldStarts{0};
    bool endsInQuotes = false;

    int lastColumn() const { return firstColumn + static_cast<int>(fieldStarts.size()) - 1; }
    // A line that ends before the column gives its last field.
    qsizetype startOf(int column) const;
    // The character to bring into view for damage in that column.
    qsizetype damageEndIn(int column) const;
};

// `above` is the line before it in the same record, if that is at hand.
RawLine showRaw(const AlignedRow& row, const Syntax& syntax, const RawLine* above);
// Only the start of a long value. Given a syntax, its delimiters and quote marks count as mended.
ShownText showValue(std::string_view value, const Syntax* mendedIn = nullptr);

// Fields as they were written, with the delimiters between them.
ShownText showWritten(std::span<const std::string> fields, const Syntax& syntax, bool damaged);
// With a dot for each space at either end.
ShownText withEdgeSpaces(ShownText shown);

// From bytes of a raw line to the characters that show them, and back.
using ShownRange = std::pair<qsizetype, qsizetype>;
qsizetype shownLength(std::string_view raw);
ShownRange shownRangeOf(std::string_view raw, ByteRange bytes);
std::size_t bytesShownBefore(std::string_view raw, qsizetype character);
ShownText withHit(ShownText shown, ShownRange hit);

// For raw lines, to go with the font of other text.
QFont fixedFont(const QFont& beside);
// Paints from the character `from` on, as much as fits.
void paintShown(QPainter& painter, const QRect& room, const ShownText& shown, qsizetype from);

} // namespace rowmend
