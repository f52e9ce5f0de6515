#include "widgets/review/raw_pane.h"

#include "engine/text/lines.h"
#include "widgets/common/marks.h"

#include <QFontDatabase>
#include <QPainter>
#include <QScrollBar>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

constexpr int symbolWidth = 22;
constexpr int cutMarkWidth = 10;

std::optional<RawLine> headerOf(const Review* review)
{
    if (review == nullptr)
        return std::nullopt;
    const Dialect& dialect = review->dialect();
    const auto header = std::ranges::find(dialect.top, TopRole::Header, &TopLine::role);
    if (header == dialect.top.end())
        return std::nullopt;
    return showRaw({.raw = std::string(withoutLineEnd(header->text))}, dialect.syntax, nullptr);
}

qsizetype damageEndOf(const RawLine& line, int column)
{
    return std::max(line.shown.damageEnd(), std::min(line.startOf(column) + 1, line.shown.text.size()));
}

} // namespace

RawPane::RawPane(ReviewSession& session, const ScrollPlace& place)
    : Pane(session, place, tr("Raw"), tr("as received"))
{
    setObjectName(u"rawPane"_s);
    connect(&session, &ReviewSession::restarted, this,
            [this] { m_header = headerOf(this->session().review()); });
}

QFont RawPane::textFont() const
{
    static const QFont system = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    QFont fixed = system;
    fixed.setStyleHint(QFont::Monospace);
    fixed.setPointSizeF(font().pointSizeF() * 0.92);
    return fixed;
}

int RawPane::symbolLeft() const
{
    return 10 + QFontMetrics(textFont())
                    .horizontalAdvance(numberText(std::max<Count>(session().lineCount(), 100)));
}

int RawPane::textLeft() const
{
    return symbolLeft() + symbolWidth + cutMarkWidth;
}

int RawPane::visibleCharacters() const
{
    return std::max(1, static_cast<int>((viewport()->width() - textLeft()) /
                                        QFontMetricsF(textFont()).horizontalAdvance(u'0')) -
                           2);
}

qsizetype RawPane::firstShown(const ShownRow& row) const
{
    const bool startsInView = row.continuesRecord() && row.rawLine.firstColumn >= place().firstColumn;
    const int scrolled = horizontalScrollBar()->value() - (startsInView ? m_revealScroll : 0);
    return row.rawLine.startOf(place().firstColumn) + std::max(0, scrolled);
}

bool RawPane::showsDamage(const ShownRow& row, int column) const
{
    const qsizetype end = damageEndOf(row.rawLine, column);
    return end >= firstShown(row) && end <= firstShown(row) + visibleCharacters();
}

void RawPane::revealDamage(const ShownRow& row, int column)
{
    rewind();
    if (showsDamage(row, column))
        return;
    const qsizetype beyond =
        damageEndOf(row.rawLine, column) - firstShown(row) - (visibleCharacters() * 2 / 3);
    m_revealScroll = static_cast<int>(std::max<qsizetype>(beyond, 0));
    fitScrollBar();
    horizontalScrollBar()->setValue(m_revealScroll);
}

void RawPane::rewind()
{
    m_revealScroll = 0;
    horizontalScrollBar()->setValue(0);
}

void RawPane::fitScrollBar()
{
    qsizetype longest = 0;
    for (LineNumber line = place().topLine; line <= place().topLine + visibleRows(); ++line) {
        if (const SharedRow row = session().rows().shownRow(line)) {
            const qsizetype lead = row->continuesRecord() ? m_revealScroll : 0;
            longest = std::max(longest, lead + row->rawLine.shown.text.size() -
                                            row->rawLine.startOf(place().firstColumn));
        }
    }
    QScrollBar* bar = horizontalScrollBar();
    bar->setMaximum(
        std::max({static_cast<int>(longest) - visibleCharacters(), bar->value(), m_revealScroll}));
    bar->setPageStep(visibleCharacters());
    bar->setSingleStep(4);
}

void RawPane::paintHeader(QPainter& painter, const QRect& room)
{
    if (!m_header) {
        painter.setPen(colours().muted);
        painter.drawText(room.adjusted(textLeft(), 0, 0, 0), Qt::AlignVCenter, tr("This file has no header"));
        return;
    }
    painter.setFont(strongFont(textFont()));
    paintLine(painter, room, session().review()->dialect().headerLine, m_header->shown,
              m_header->startOf(place().firstColumn) + horizontalScrollBar()->value());
}

void RawPane::paintRow(QPainter& painter, const QRect& room, const ShownRow& row)
{
    paintSymbol(painter, {symbolLeft() + 2, room.top(), symbolWidth, room.height()}, row);
    painter.setFont(textFont());
    paintLine(painter, room, row.line, row.rawLine.shown, firstShown(row));
}

void RawPane::paintLine(QPainter& painter, const QRect& room, LineNumber number, const ShownText& text,
                        qsizetype from) const
{
    const int left = textLeft();
    painter.setPen(colours().text);
    paintShown(painter, room.adjusted(left, 0, 0, 0), text, from);
    painter.setFont(textFont());
    painter.setPen(colours().muted);
    painter.drawText(QRect(0, room.top(), symbolLeft(), room.height()), Qt::AlignVCenter | Qt::AlignRight,
                     numberText(number));
    if (from > 0 && !text.text.isEmpty())
        painter.drawText(QRect(0, room.top(), left - 1, room.height()), Qt::AlignVCenter | Qt::AlignRight,
                         u"…"_s);
}

// The finding's symbol on its first line, and a bracket down to its last.
void RawPane::paintSymbol(QPainter& painter, const QRect& room, const ShownRow& row) const
{
    if (!row.decision)
        return;
    const Shades& shades = colours()[toneOf(row.fate)];
    const QPoint centre = room.center();
    if (row.continuesRecord()) {
        const bool last = row.line == row.pieceLastLine;
        painter.fillRect(QRect(centre.x(), room.top(), 1, last ? room.height() / 2 : room.height()),
                         shades.ink);
        if (last)
            painter.fillRect(QRect(centre.x(), centre.y() + 1, 6, 1), shades.ink);
    } else {
        painter.setFont(strongFont(font()));
        painter.setPen(shades.ink);
        painter.drawText(room, Qt::AlignCenter, symbolOf(*row.decision));
    }
}

} // namespace rowmend
