#include "widgets/tables/grid_model.h"

#include "engine/jobs/messages/value_messages.h"
#include "engine/table/decimal.h"
#include "widgets/forms/form_controls.h"

namespace rowmend {
namespace {

// SQLite drops trailing zeros, so the column's decimals are put back.
QString paddedDecimalText(const std::string& value, int decimals)
{
    if (ColumnType{ColumnType::Base::Decimal}.check(value) != TypeViolation::None)
        return oneLineOf(value);
    std::string padded(withoutTrailingZeros(value));
    const std::size_t point = std::min(padded.find('.'), padded.size());
    if (decimals > 0) {
        padded.resize(std::max(padded.size(), point + 1 + static_cast<std::size_t>(decimals)), '0');
        padded[point] = '.';
    }
    return decimalText(padded);
}

} // namespace

void GridModel::restart(std::vector<GridColumn> columns, Count rows)
{
    beginResetModel();
    m_columns = std::move(columns);
    m_rows = rows;
    m_top = 0;
    m_shownRows = 0;
    m_pages.clear();
    endResetModel();
}

void GridModel::store(Count first, std::vector<RowValues> rows)
{
    constexpr std::size_t mostCachedPages = 60;
    m_pages[first] = std::move(rows);
    if (m_pages.size() > mostCachedPages)
        m_pages.erase(std::ranges::max_element(
            m_pages, {}, [this](const auto& page) { return std::abs(page.first - m_top); }));
    notifyChanged();
}

void GridModel::scrollTo(Count top, int visibleRows)
{
    m_top = top;
    // A further row fills the rest of the view.
    const auto shown = static_cast<int>(std::min<Count>(visibleRows + 1, m_rows - top));
    if (shown > m_shownRows) {
        beginInsertRows({}, m_shownRows, shown - 1);
        m_shownRows = shown;
        endInsertRows();
    } else if (shown < m_shownRows) {
        beginRemoveRows({}, shown, m_shownRows - 1);
        m_shownRows = shown;
        endRemoveRows();
    }
    notifyChanged();
}

void GridModel::notifyChanged()
{
    if (m_shownRows > 0 && !m_columns.empty())
        emit dataChanged(index(0, 0), index(m_shownRows - 1, columnCount() - 1));
}

const RowValues* GridModel::valuesAt(Count row) const
{
    const auto page = m_pages.find(row - (row % pageRows));
    const auto place = static_cast<std::size_t>(row % pageRows);
    return page != m_pages.end() && place < page->second.size() ? &page->second[place] : nullptr;
}

QString GridModel::textOf(const std::string& value, std::size_t column) const
{
    const std::optional<int> decimals = m_columns[column].decimals;
    return decimals ? paddedDecimalText(value, *decimals) : oneLineOf(value);
}

QString GridModel::sumText(const std::string& sum, const ViewRange& range) const
{
    int decimals = 0;
    for (std::size_t column = range.firstColumn; column < range.endColumn; ++column)
        decimals = std::max(decimals, m_columns[column].decimals.value_or(0));
    return paddedDecimalText(sum, decimals);
}

QVariant GridModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const auto column = static_cast<std::size_t>(index.column());
    const RowValues* const values = valuesAt(m_top + index.row());
    const std::string* const value = values != nullptr && values->at(column) ? &*values->at(column) : nullptr;
    switch (role) {
    case Qt::DisplayRole:
        if (value != nullptr)
            return textOf(*value, column);
        return values == nullptr ? QStringLiteral("…") : QStringLiteral("NULL");
    case Qt::ToolTipRole: return value != nullptr ? plainToolTip(textOf(*value, column)) : QString();
    case Qt::ForegroundRole:
        if (value == nullptr)
            return colours()[Tone::Neutral].solid;
        return m_columns[column].isMuted ? colours().muted : colours().text;
    case Qt::TextAlignmentRole: return headerData(index.column(), Qt::Horizontal, role);
    default: return {};
    }
}

QVariant GridModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section >= columnCount())
        return {};
    const GridColumn& column = m_columns[static_cast<std::size_t>(section)];
    if (role == Qt::TextAlignmentRole)
        return ((column.isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    return role == Qt::DisplayRole ? column.name : QVariant();
}

} // namespace rowmend
