#include "widgets/review/healed_pane.h"

#include "engine/heal/model/healed_form.h"
#include "engine/jobs/messages/file_messages.h"
#include "widgets/common/marks.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace rowmend {
namespace {

using namespace Qt::StringLiterals;

constexpr int padding = 8;
constexpr int narrowest = 44;
constexpr int widest = 340;

// Adds up widths byte by byte, because laying out every value of 2,000 columns would stall the window.
class ColumnRuler {
public:
    explicit ColumnRuler(const QFont& font)
    {
        const QFontMetricsF metrics(font);
        const double letter = metrics.horizontalAdvance(u'0');
        for (std::size_t byte = 0; byte < m_widths.size(); ++byte) {
            const bool printable = byte >= ' ' && byte <= '~';
            // Multi-byte characters tend to be wider.
            m_widths[byte] = printable ? metrics.horizontalAdvance(QChar(static_cast<char16_t>(byte)))
                                       : letter * (byte < ' ' ? 1.5 : 0.6);
        }
    }

    int widthFor(std::string_view value) const
    {
        double width = (2 * padding) + 3;
        for (std::size_t at = 0; at < value.size() && width < widest; ++at)
            width += m_widths[static_cast<unsigned char>(value[at])];
        return std::clamp(static_cast<int>(width), narrowest, widest);
    }

private:
    std::array<double, 256> m_widths{};
};

// Returns the character from which to paint a value so that its first repair is visible.
qsizetype startShowingRepair(const ShownText& value, const QFontMetrics& metrics, int width)
{
    constexpr int spare = 30;
    const qsizetype end = value.damageEnd();
    if (metrics.horizontalAdvance(value.text.left(end)) + spare <= width)
        return 0;
    return std::max<qsizetype>(0, end - 1 - (width / metrics.averageCharWidth() / 2));
}

} // namespace

HealedPane::HealedPane(ReviewSession& session, const ScrollPlace& place)
    : Pane(session, place, tr("Healed"), tr("as it will load"))
{
    setObjectName(u"healedPane"_s);
    viewport()->setMouseTracking(true);
    connect(&session, &ReviewSession::restarted, this, &HealedPane::restart);
    connect(&session.rows(), &RowCache::arrived, this, &HealedPane::widenFor);
    // The conversions can arrive after the rows.
    connect(&session, &ReviewSession::summaryChanged, this, [this, &session, &place] {
        for (Count index = 0; session.file() && session.file()->conversions && index < visibleRows();
             ++index) {
            if (const SharedRow row = session.rows().rowBelow(place.topLine, index))
                widenFor({*row});
        }
    });
}

void HealedPane::restart()
{
    m_columns.clear();
    m_resized = -1;
    if (const Review* review = session().review()) {
        const ColumnRuler ruler(strongFont(font()));
        for (const std::string& name : review->dialect().columns)
            m_columns.push_back({.width = ruler.widthFor(name)});
    }
}

Converted HealedPane::loadedValue(const ShownRow& row, const Cell& cell, std::size_t column,
                                  std::string& scratch) const
{
    const SharedFile& file = session().file();
    const bool converts = file->conversions && !session().showsAnswerPreview() && row.fate != Fate::Header &&
                          column < file->conversions->size() && !contains(cell.text, bareBreakMark);
    const Value value = cell.null ? Value() : cell.text;
    if (!converts)
        return {value};
    const std::optional<Conversion>& conversion = (*file->conversions)[column];
    return conversion ? conversion->apply(value, scratch) : Converted{value};
}

// Columns only ever widen, so the layout is stable after a page or two.
void HealedPane::widenFor(const std::vector<ShownRow>& rows)
{
    const ColumnRuler ruler(font());
    std::string scratch;
    for (const ShownRow& row : rows) {
        const std::size_t cells =
            row.records.empty() ? 0 : std::min(row.records.front().size(), m_columns.size());
        for (std::size_t index = 0; index < cells; ++index) {
            if (Column& column = m_columns[index]; !column.setByHand)
                column.width = std::max(
                    column.width,
                    ruler.widthFor(
                        loadedValue(row, row.records.front()[index], index, scratch).value.value_or("")));
        }
    }
    fitScrollBar();
}

int HealedPane::widthOf(int column) const
{
    const int squeeze = column == m_squeezed ? m_squeeze : 0;
    return std::min(m_columns[static_cast<std::size_t>(column)].width - squeeze, viewport()->width());
}

// If the table nearly fits, its widest column is narrowed until it does.
void HealedPane::squeezeToFit()
{
    m_squeezed = -1;
    const auto widestColumn = std::ranges::max_element(m_columns, {}, &Column::width);
    int excess = -viewport()->width();
    for (const Column& column : m_columns)
        excess += column.width;
    if (excess > 0 && excess < widestColumn->width / 2 && !widestColumn->setByHand) {
        m_squeezed = static_cast<int>(widestColumn - m_columns.begin());
        m_squeeze = excess;
    }
}

std::vector<std::pair<int, QRect>> HealedPane::cellsIn(const QRect& room) const
{
    std::vector<std::pair<int, QRect>> cells;
    for (int column = place().firstColumn, left = 0; column < std::ssize(m_columns) && left < room.width();
         left += widthOf(column++))
        cells.emplace_back(column, QRect(left, room.top(), widthOf(column), room.height()));
    return cells;
}

bool HealedPane::showsColumn(int column) const
{
    const QRect room = headerRect();
    return std::ranges::any_of(
        cellsIn(room), [&](const auto& cell) { return cell.first == column && room.contains(cell.second); });
}

void HealedPane::revealColumn(int column)
{
    fitScrollBar();
    if (showsColumn(column) || column >= std::ssize(m_columns))
        return;
    int first = column;
    for (int left = viewport()->width() - widthOf(column);
         first > place().firstColumn && widthOf(first - 1) <= left;)
        left -= widthOf(--first);
    horizontalScrollBar()->setValue(first);
}

Cursor HealedPane::cursorAt(LineNumber line, int x) const
{
    const int column = columnAt({x, 0});
    return {line, column < 0 ? static_cast<int>(m_columns.size()) - 1 : column};
}

QRect HealedPane::partIn(const QRect& room, const CellRange& range) const
{
    QRect part;
    for (const auto& [column, cell] : cellsIn(room)) {
        if (range.firstColumn < 0 || (column >= range.firstColumn && column <= range.lastColumn))
            part |= cell;
    }
    return part;
}

void HealedPane::fitScrollBar()
{
    squeezeToFit();
    auto first = static_cast<int>(m_columns.size());
    for (int left = viewport()->width(); first > 0 && widthOf(first - 1) <= left;)
        left -= widthOf(--first);
    horizontalScrollBar()->setMaximum(first);
    horizontalScrollBar()->setPageStep(std::max(1, static_cast<int>(m_columns.size()) - first));
}

QString HealedPane::subtitle() const
{
    return session().question() != nullptr ? tr("as the highlighted answer reads it") : Pane::subtitle();
}

void HealedPane::paintHeader(QPainter& painter, const QRect& room)
{
    painter.setFont(strongFont(font()));
    const int selected = session().selectedColumn();
    for (const auto& [column, cell] : cellsIn(room)) {
        if (column == selected)
            painter.fillRect(cell, colours()[Tone::Accent].pill);
        painter.fillRect(cell.right(), cell.top(), 1, cell.height(), colours().border);
        const std::string& name = session().review()->dialect().columns[static_cast<std::size_t>(column)];
        paintShown(painter, cell.adjusted(padding, 0, -padding, 0), showValue(name), 0);
    }
}

void HealedPane::paintRow(QPainter& painter, const QRect& room, const ShownRow& row)
{
    if (row.continuesRecord()) {
        painter.fillRect(room, QBrush(colours()[toneOf(row.fate)].pill, Qt::BDiagPattern));
    } else if (!row.records.empty()) {
        paintRecord(painter, room, row, row.records.front());
        if (row.records.size() > 1) {
            const Badge more{tr("and %Ln more record(s)", nullptr, static_cast<int>(row.records.size()) - 1),
                             Tone::Accent};
            paintPill(painter, room.adjusted(room.width() - pillSize(more.text, font()).width() - 4, 0, 0, 0),
                      more);
        }
    } else if (row.decision) {
        paintRemark(painter, room.adjusted(padding, 0, -padding, 0), *row.decision);
    }
}

void HealedPane::paintRecord(QPainter& painter, const QRect& room, const ShownRow& row,
                             const std::vector<Cell>& record) const
{
    const SharedRow& selected = session().selection();
    const int current = selected && selected->pieceFirstLine == row.line ? session().selectedColumn() : -1;
    std::string scratch;
    for (const auto& [column, cell] : cellsIn(room)) {
        painter.fillRect(cell.right(), cell.top(), 1, cell.height(), colours()[Tone::Neutral].pill);
        if (column == current)
            paintRounded(painter, cell, 0, session().hit() ? QBrush(colours()[Tone::Warning].pill) : QBrush(),
                         QPen(colours()[Tone::Accent].solid, 2));
        if (column >= std::ssize(record))
            continue;
        const bool mended = row.decision && row.decision->column() == column;
        const auto index = static_cast<std::size_t>(column);
        const Converted loaded = loadedValue(row, record[index], index, scratch);
        if (!loaded.fits)
            painter.fillRect(cell.adjusted(2, 2, -2, -2), colours()[Tone::Bad].pill);
        const ShownText value =
            showValue(loaded.value.value_or(""), mended ? &session().review()->dialect().syntax : nullptr);
        QRect inner = cell.adjusted(padding, 0, -padding, 0);
        const qsizetype from = mended ? startShowingRepair(value, fontMetrics(), inner.width()) : 0;
        if (from > 0) {
            painter.drawText(inner, Qt::AlignVCenter, u"…"_s);
            inner.setLeft(inner.left() + fontMetrics().horizontalAdvance(u'…'));
        }
        paintShown(painter, inner, value, from);
    }
}

void HealedPane::paintRemark(QPainter& painter, const QRect& room, const Decision& decision) const
{
    QFont italic = font();
    italic.setItalic(true);
    painter.setFont(italic);
    painter.setPen(colours()[toneOf(fateOf(decision))].ink);
    const QString fate = decision.heldBack() ? stateTitleOf(decision) : tr("Dropped");
    const QString remark = tr("%1 · %2").arg(fate, kindTitle(decision.kind));
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(remark, Qt::ElideRight, room.width()));
}

int HealedPane::columnAt(QPoint point) const
{
    for (const auto& [column, cell] : cellsIn(viewport()->rect())) {
        if (cell.contains(point))
            return column;
    }
    return -1;
}

int HealedPane::columnEdgeAt(QPoint point) const
{
    constexpr QPoint grip(4, 0);
    const int left = columnAt(point - grip);
    return headerRect().contains(point) && left != columnAt(point + grip) ? left : -1;
}

QString HealedPane::toolTipAt(QPoint point) const
{
    const int column = columnAt(point);
    if (column >= 0 && headerRect().contains(point))
        return showValue(session().review()->dialect().columns[static_cast<std::size_t>(column)]).text;
    const SharedRow row = rowAt(point);
    if (column < 0 || !row || row->records.empty())
        return {};
    QStringList values;
    std::string scratch;
    for (const std::vector<Cell>& record : row->records) {
        if (constexpr int most = 10; column < std::ssize(record) && values.size() < most) {
            const auto index = static_cast<std::size_t>(column);
            const auto [value, fits] = loadedValue(*row, record[index], index, scratch);
            const QString text = value ? showValue(*value).text : tr("Empty: loads as NULL");
            values << (fits ? text : tr("%1 does not convert, so its record is rejected").arg(text));
        }
    }
    return values.join(u'\n');
}

bool HealedPane::viewportEvent(QEvent* event)
{
    if (const auto* help = dynamic_cast<QHelpEvent*>(event);
        help != nullptr && event->type() == QEvent::ToolTip) {
        QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
        return true;
    }
    return Pane::viewportEvent(event);
}

void HealedPane::mousePressEvent(QMouseEvent* event)
{
    m_resized = columnEdgeAt(event->pos());
    Pane::mousePressEvent(event);
}

void HealedPane::mouseMoveEvent(QMouseEvent* event)
{
    Pane::mouseMoveEvent(event);
    viewport()->setCursor(m_resized >= 0 || columnEdgeAt(event->pos()) >= 0 ? Qt::SplitHCursor
                                                                            : Qt::ArrowCursor);
    for (const auto& [column, cell] : cellsIn(headerRect())) {
        if (column == m_resized) {
            m_columns[static_cast<std::size_t>(column)] = {
                .width = std::max(narrowest, event->pos().x() - cell.left()), .setByHand = true};
            squeezeToFit();
            viewport()->update();
        }
    }
}

void HealedPane::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    m_resized = -1;
    fitScrollBar();
}

} // namespace rowmend
