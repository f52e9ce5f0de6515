#include "widgets/session/shown_text.h"

#include "engine/heal/model/healed_form.h"
#include "engine/text/lines.h"
#include "engine/text/utf8.h"
#include "widgets/common/controls.h"

#include <QFontDatabase>
#include <QPainter>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

constexpr qsizetype longestShownValue = 2000;

bool hasNoGlyph(char32_t codePoint)
{
    const bool joiner = codePoint == U'\u200C' || codePoint == U'\u200D'; // Many scripts spell with these.
    const QChar::Category category = QChar::category(codePoint);
    // A no-break space looks like any other, and U+FFFD stands for bytes that were lost before.
    const bool posesAsText =
        (category == QChar::Separator_Space && codePoint != U' ' && codePoint != U'\u3000') ||
        codePoint == U'\uFFFD';
    return posesAsText || category == QChar::Other_Control || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph || (category == QChar::Other_Format && !joiner);
}

QString hexOf(uint value, int digits)
{
    return QString::number(value, 16).toUpper().rightJustified(digits, u'0');
}

// Appends the character at `at`, and advances `at` past it.
void appendCharacter(ShownText& shown, std::string_view bytes, std::size_t& at)
{
    const auto byte = static_cast<unsigned char>(bytes[at]);
    const int read = readCodePoint(bytes, at);
    const auto codePoint = static_cast<char32_t>(read);
    if (byte == '\t')
        shown.appendMarked(u"→", Ink::Faint);
    else if (read < 0 || byte < ' ')
        shown.appendMarked(u"\\x"_s + hexOf(byte, 2), Ink::Unseen);
    else if (hasNoGlyph(codePoint))
        shown.appendMarked(u"U+"_s + hexOf(codePoint, 4), Ink::Unseen);
    else
        shown.text += QStringView(QChar::fromUcs4(codePoint));
}

bool startsWithDelimiter(std::string_view rest, const Syntax& syntax)
{
    return !syntax.delimiter.empty() && rest.starts_with(syntax.delimiter);
}

void appendDelimiter(ShownText& shown, const Syntax& syntax, Ink ink)
{
    ShownText delimiter;
    for (std::size_t at = 0; at < syntax.delimiter.size();)
        appendCharacter(delimiter, syntax.delimiter, at);
    shown.appendMarked(delimiter.text, ink);
}

// Tracks quotes only well enough to tell columns apart on screen. The engine does the real parsing.
bool isInQuotesAfter(std::string_view line, std::size_t quoteAt, bool startsField, bool inQuotes,
                     const Syntax& syntax)
{
    if (!inQuotes)
        return startsField;
    const std::string_view after = line.substr(quoteAt + 1);
    return !after.empty() && !startsWithDelimiter(after, syntax);
}

void appendLineEnd(ShownText& shown, const AlignedRow& row)
{
    if (row.cut)
        shown.appendMarked(u"…", Ink::Unseen);
    if (row.line < row.pieceLastLine)
        shown.appendMarked(u"↵", row.decision && row.decision->kinds.has(Kind::SplitRecord) ? Ink::Damage
                                                                                            : Ink::Faint);
}

void paintMark(QPainter& painter, const QRectF& box, const QString& text, Ink ink)
{
    const Colours& set = colours();
    const Shades& shades = set[ink == Ink::Mended ? Tone::Accent : Tone::Warning];
    const QPen pen = painter.pen();
    if (ink == Ink::Faint) {
        painter.setPen(text == u"|" || text == u"→" ? set[Tone::Neutral].solid : set.muted);
    } else {
        const double inset = (box.height() - painter.fontMetrics().height()) / 2;
        const QRectF chip = box.adjusted(0, inset, 0, -inset);
        if (ink == Ink::Damage || ink == Ink::Hit) {
            paintRounded(painter, chip, 3, ink == Ink::Hit ? set.text : set.primary);
            painter.setPen(ink == Ink::Hit ? set.card : QColor(Qt::white));
        } else {
            paintRounded(painter, chip, 3, shades.pill, shades.solid);
            painter.setPen(shades.ink);
        }
    }
    painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
    painter.setPen(pen);
}

} // namespace

void ShownText::appendMarked(QStringView piece, Ink ink)
{
    marks.push_back({text.size(), piece.size(), ink});
    text += piece;
}

qsizetype ShownText::damageEnd() const
{
    const auto mark = std::ranges::find_if(marks, [](const Mark& each) { return each.ink != Ink::Faint; });
    return mark == marks.end() ? 0 : mark->at + mark->length;
}

qsizetype RawLine::startOf(int column) const
{
    return fieldStarts[static_cast<std::size_t>(std::clamp(column, firstColumn, lastColumn()) - firstColumn)];
}

qsizetype RawLine::damageEndIn(int column) const
{
    return std::max(shown.damageEnd(), std::min(startOf(column) + 1, shown.text.size()));
}

RawLine showRaw(const AlignedRow& row, const Syntax& syntax, const RawLine* above)
{
    RawLine line;
    if (above != nullptr) {
        line.firstColumn = above->lastColumn();
        line.endsInQuotes = above->endsInQuotes;
    }
    const ByteRange focus = row.decision && !row.decision->candidates.empty()
                                ? row.decision->candidates.front().focus
                                : ByteRange{};
    const std::string_view raw = row.raw;
    ShownText& shown = line.shown;
    for (std::size_t at = 0; at < raw.size();) {
        const bool inFocus = focus.overlaps({row.offset + at, row.offset + at + 1});
        const bool isQuote = syntax.quote != 0 && raw[at] == syntax.quote;
        if (startsWithDelimiter(raw.substr(at), syntax) && (inFocus || !line.endsInQuotes)) {
            appendDelimiter(shown, syntax, inFocus ? Ink::Damage : Ink::Faint);
            if (!inFocus && (at > 0 || !syntax.opensWithDelimiter))
                line.fieldStarts.push_back(shown.text.size());
            at += syntax.delimiter.size();
        } else if (isQuote && inFocus) {
            shown.appendMarked(QString(QLatin1Char(raw[at++])), Ink::Damage);
        } else {
            if (isQuote)
                line.endsInQuotes = isInQuotesAfter(raw, at, shown.text.size() == line.fieldStarts.back(),
                                                    line.endsInQuotes, syntax);
            appendCharacter(shown, raw, at);
        }
    }
    appendLineEnd(shown, row);
    return line;
}

ShownText showValue(std::string_view value, const Syntax* mendedIn)
{
    ShownText shown;
    for (std::size_t at = 0; at < value.size() && shown.text.size() < longestShownValue;) {
        const bool bare = value[at] == bareBreakMark;
        if (bare || value[at] == '\r' || value[at] == '\n') {
            at += bare ? 1 : 0;
            at += value.substr(at).starts_with("\r\n") ? 2 : 1;
            shown.appendMarked(bare ? u"␣" : u"↵", bare ? Ink::Mended : Ink::Faint);
        } else if (mendedIn != nullptr && startsWithDelimiter(value.substr(at), *mendedIn)) {
            appendDelimiter(shown, *mendedIn, Ink::Mended);
            at += mendedIn->delimiter.size();
        } else if (mendedIn != nullptr && mendedIn->quote != 0 && value[at] == mendedIn->quote) {
            shown.appendMarked(QString(QLatin1Char(value[at++])), Ink::Mended);
        } else {
            appendCharacter(shown, value, at);
        }
    }
    return shown;
}

ShownText showWritten(std::span<const std::string> fields, const Syntax& syntax, bool damaged)
{
    ShownText shown;
    for (const std::string& field : fields) {
        if (&field != &fields.front())
            appendDelimiter(shown, syntax, Ink::Damage);
        for (std::size_t at = 0; at < field.size() && shown.text.size() < longestShownValue;) {
            if (isLineEnd(field[at])) {
                at = skipLineEnd(field, at);
                shown.appendMarked(u"↵", damaged ? Ink::Damage : Ink::Faint);
            } else {
                appendCharacter(shown, field, at);
            }
        }
    }
    return shown;
}

ShownText withEdgeSpaces(ShownText shown)
{
    qsizetype start = 0;
    while (start < shown.text.size() && shown.text[start] == u' ')
        shown.text[start++] = u'·';
    qsizetype end = shown.text.size();
    while (end > 0 && shown.text[end - 1] == u' ')
        shown.text[--end] = u'·';
    if (start > 0)
        shown.marks.insert(shown.marks.begin(), {0, start, Ink::Unseen});
    if (end < shown.text.size())
        shown.marks.push_back({end, shown.text.size() - end, Ink::Unseen});
    return shown;
}

qsizetype shownLength(std::string_view raw)
{
    ShownText shown;
    for (std::size_t at = 0; at < raw.size();)
        appendCharacter(shown, raw, at);
    return shown.text.size();
}

ShownRange shownRangeOf(std::string_view raw, ByteRange bytes)
{
    return {shownLength(raw.substr(0, bytes.begin)), shownLength(raw.substr(0, bytes.end))};
}

std::size_t bytesShownBefore(std::string_view raw, qsizetype character)
{
    ShownText shown;
    std::size_t at = 0;
    while (at < raw.size() && shown.text.size() < character)
        appendCharacter(shown, raw, at);
    return at;
}

ShownText withHit(ShownText shown, ShownRange hit)
{
    if (hit.first == hit.second)
        return shown;
    std::erase_if(shown.marks, [&](const ShownText::Mark& mark) {
        return mark.at < hit.second && mark.at + mark.length > hit.first;
    });
    shown.marks.insert(std::ranges::lower_bound(shown.marks, hit.first, {}, &ShownText::Mark::at),
                       {hit.first, hit.second - hit.first, Ink::Hit});
    return shown;
}

QFont fixedFont(const QFont& beside)
{
    static const QFont system = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    QFont fixed = system;
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPointSizeF(beside.pointSizeF() * 0.92);
    return fixed;
}

void paintShown(QPainter& painter, const QRect& room, const ShownText& shown, qsizetype from)
{
    constexpr int narrowestGlyph = 3;
    constexpr double chipPadding = 4;
    const QFontMetricsF metrics(painter.font());
    const qsizetype end = std::min(shown.text.size(), from + (room.width() / narrowestGlyph));
    auto mark = std::ranges::partition_point(shown.marks,
                                             [&](const auto& each) { return each.at + each.length <= from; });
    QRectF box = room;
    for (qsizetype at = from; at < end && box.left() < room.right();) {
        const bool marked = mark != shown.marks.end() && mark->at <= at;
        const qsizetype nextMark = mark == shown.marks.end() ? end : std::min(mark->at, end);
        const QString run =
            shown.text.mid(at, (marked ? std::min(mark->at + mark->length, end) : nextMark) - at);
        box.setWidth(metrics.horizontalAdvance(run) + (marked && mark->ink != Ink::Faint ? chipPadding : 0));
        if (marked) {
            paintMark(painter, box, run, (mark++)->ink);
        } else if (const double left = room.right() + 1 - box.left(); box.width() > left) {
            painter.drawText(box, Qt::AlignVCenter, metrics.elidedText(run, Qt::ElideRight, left));
        } else {
            painter.drawText(box, Qt::AlignVCenter | Qt::TextDontClip, run);
        }
        box.moveLeft(box.right());
        at += run.size();
    }
}

} // namespace rowmend
