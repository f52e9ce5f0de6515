#include "widgets/review/raw_pane.h"

#include "engine/text/lines.h"
#include "widgets/common/marks.h"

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
    const MarginLine* const header = dialect.header();
    if (header == nullptr)
        return std::nullopt;
    return showRaw({.raw = std::string(withoutLineEnd(header->text))}, dialect.syntax, nullptr);
}

} // namespace

RawPane::RawPane(ReviewSession& session, const ScrollPlace& place)
    : Pane(session, place, tr("Raw"), tr("as received"))
{
    setObjectName(u"rawPane"_s);
    connect(&session, &ReviewSession::restarted, this,
            [this] { m_header = headerOf(this->session().review()); });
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

bool RawPane::shows(const ShownRow& row, qsizetype character) const
{
    return character >= firstShown(row) && character <= firstShown(row) + visibleCharacters();
}

void RawPane::reveal(const ShownRow& row, qsizetype from, qsizetype to)
{
    rewind();
    if (shows(row, from) && shows(row, to))
        return;
    const qsizetype beyond = std::min(from, to - (visibleCharacters() * 2 / 3)) - firstShown(row);
    const auto scroll = static_cast<int>(std::max<qsizetype>(beyond, 0));
    m_revealScroll = row.continuesRecord() ? 0 : scroll;
    QScrollBar* bar = horizontalScrollBar();
    bar->setMaximum(std::max(bar->maximum(), scroll));
    bar->setValue(scroll);
}

Cursor RawPane::cursorAt(LineNumber line, int /*x*/) const
{
    return {.line = line, .inRaw = true};
}

QRect RawPane::partIn(const QRect& room, const CellRange& range) const
{
    return range.firstColumn < 0 ? room : QRect(room.topLeft(), QSize(symbolLeft() + 3, room.height()));
}

void RawPane::rewind()
{
    m_revealScroll = 0;
    horizontalScrollBar()->setValue(0);
}

void RawPane::fitScrollBar()
{
    qsizetype longest = 0;
    for (Count index = 0; index <= visibleRows(); ++index) {
        if (const SharedRow row = session().rows().rowBelow(place().topLine, index)) {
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

QString RawPane::subtitle() const
{
    const SharedFile& file = session().file();
    const bool hasCells = file && file->review && file->review->inspection().text().origin().cells;
    return hasCells ? tr("cells, divided by commas") : Pane::subtitle();
}

void RawPane::paintHeader(QPainter& painter, const QRect& room)
{
    const Dialect& dialect = session().review()->dialect();
    // A stacked header does not fit on one line, so its lines are shown among the rows.
    if (!m_header || dialect.headerDamage == HeaderDamage::Stacked) {
        const QString remark =
            m_header ? tr("The names are joined from lines %1 to %2")
                           .arg(numberText(dialect.headerLine), numberText(dialect.lastHeaderLine()))
                     : tr("This file has no header");
        painter.setPen(colours().muted);
        painter.drawText(room.adjusted(textLeft(), 0, 0, 0), Qt::AlignVCenter, remark);
        return;
    }
    painter.setFont(strongFont(textFont()));
    paintLine(painter, room, dialect.headerLine, m_header->shown,
              m_header->startOf(place().firstColumn) + horizontalScrollBar()->value());
}

void RawPane::paintRow(QPainter& painter, const QRect& room, const ShownRow& row)
{
    paintSymbol(painter, {symbolLeft() + 2, room.top(), symbolWidth, room.height()}, row);
    painter.setFont(textFont());
    const std::optional<TextHit>& hit = session().hit();
    if (hit && hit->raw && hit->line() == row.line)
        paintLine(painter, room, row.line, withHit(row.rawLine.shown, shownRangeOf(row.raw, *hit->raw)),
                  firstShown(row));
    else
        paintLine(painter, room, row.line, row.rawLine.shown, firstShown(row));
}

void RawPane::paintLine(QPainter& painter, const QRect& room, LineNumber number, const ShownText& text,
                        qsizetype from) const
{
    const int left = textLeft();
    painter.setPen(colours().text);
    paintShown(painter, room.adjusted(left, 0, 0, 0), text, from);
    const bool selected = number == session().selectedLine();
    if (selected)
        painter.fillRect(QRect(0, room.top(), symbolLeft() + 3, room.height()), colours().primary);
    painter.setFont(textFont());
    painter.setPen(selected ? QColor(Qt::white) : colours().muted);
    painter.drawText(QRect(0, room.top(), symbolLeft(), room.height()), Qt::AlignVCenter | Qt::AlignRight,
                     numberText(number));
    painter.setPen(colours().muted);
    if (from > 0 && !text.text.isEmpty())
        painter.drawText(QRect(0, room.top(), left - 1, room.height()), Qt::AlignVCenter | Qt::AlignRight,
                         u"…"_s);
}

// Paints the finding's symbol on its first line, and a bracket down to its last.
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
