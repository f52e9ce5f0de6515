#include "widgets/review/draft_model.h"

#include "engine/base/ascii.h"

#include <algorithm>

namespace rowmend {
namespace {

constexpr char16_t firstControlPicture = u'\u2400';

// Unlike QString::fromUtf8(), it keeps a byte order mark at the start.
QString exactText(const std::string& value)
{
    return QString::fromStdString(' ' + value).mid(1);
}

// A line edit cannot hold control characters, so each is shown as its picture, such as ␊.
QString withControlPictures(QString text)
{
    for (QChar& each : text) {
        if (each.unicode() < u' ')
            each = QChar(firstControlPicture + each.unicode());
    }
    return text;
}

std::string valueAfterTyping(const std::string& value, const QString& typed)
{
    const QString original = exactText(value);
    const QString offered = withControlPictures(original);
    const qsizetype shorter = std::min(offered.size(), typed.size());
    qsizetype head = 0;
    while (head < shorter && offered[head] == typed[head])
        ++head;
    qsizetype tail = 0;
    while (head + tail < shorter && offered[offered.size() - 1 - tail] == typed[typed.size() - 1 - tail])
        ++tail;
    QString middle = typed.mid(head, typed.size() - head - tail);
    for (QChar& each : middle) {
        if (each.unicode() > firstControlPicture && each.unicode() < firstControlPicture + u' ')
            each = QChar(each.unicode() - firstControlPicture);
    }
    return (original.left(head) + middle.remove(QChar::Null) + original.right(tail)).toStdString();
}

bool hasLostBytes(const Cell& cell)
{
    return contains(cell.text, std::string_view("\xEF\xBF\xBD"));
}

} // namespace

DraftModel::DraftModel(const RecordDraft& draft, Dialect dialect, QObject* parent)
    : FieldModel(tr("Value"), tr("A clean record nearby"), parent), m_dialect(std::move(dialect)),
      m_records(draft.records), m_nearby(draft.nearby)
{
}

bool DraftModel::fits() const
{
    return std::ranges::all_of(m_records,
                               [this](const auto& record) { return record.size() == m_dialect.width(); });
}

int DraftModel::firstRowWithLostBytes() const
{
    for (int row = 0, rows = rowCount(); row < rows; ++row) {
        if (hasField(row) && hasLostBytes(*cellAt(row)))
            return row;
    }
    return -1;
}

int DraftModel::startRow(int column) const
{
    if (column >= 0)
        return column;
    if (const int lost = firstRowWithLostBytes(); lost >= 0)
        return lost;
    const std::size_t fields = m_records.front().size();
    if (m_records.size() > 1)
        return static_cast<int>(fields) - 1;
    if (fields == m_dialect.width())
        return 0;
    // The fields have probably shifted where a number first meets text in the clean record, or the reverse.
    std::size_t field = 0;
    const auto isNumber = [](const Cell& cell) { return !cell.text.empty() && isDigit(cell.text.front()); };
    while (field + 1 < fields && field < m_nearby.size() &&
           (m_nearby[field].text.empty() || m_records.front()[field].text.empty() ||
            isNumber(m_nearby[field]) == isNumber(m_records.front()[field])))
        ++field;
    return static_cast<int>(field);
}

int DraftModel::rowsFor(const CellRows& records) const
{
    std::size_t rows = 0;
    for (const std::vector<Cell>& record : records)
        rows += std::max(record.size(), m_dialect.width());
    return static_cast<int>(rows);
}

int DraftModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : rowsFor(m_records);
}

DraftModel::Place DraftModel::placeOf(int row) const
{
    Place place{.field = static_cast<std::size_t>(std::max(row, 0))};
    for (; place.record + 1 < m_records.size(); ++place.record) {
        const std::size_t rows = std::max(m_records[place.record].size(), m_dialect.width());
        if (place.field < rows)
            break;
        place.field -= rows;
    }
    return place;
}

const Cell* DraftModel::cellAt(int row) const
{
    const auto [record, field] = placeOf(row);
    return field < m_records[record].size() ? &m_records[record][field] : nullptr;
}

bool DraftModel::hasNextField(int row) const
{
    const auto [record, field] = placeOf(row);
    return field + 1 < m_records[record].size();
}

bool DraftModel::isShort(int row) const
{
    return m_records[placeOf(row).record].size() < m_dialect.width();
}

bool DraftModel::startsRecord(int row) const
{
    return row > 0 && placeOf(row).field == 0;
}

// If the field is missing, it is first created as NULL, and so are the missing ones before it.
void DraftModel::edit(int row, const Edit& change)
{
    const auto [record, field] = placeOf(row);
    m_earlier.emplace_back(m_records, row);
    CellRows records = m_records;
    std::vector<Cell>& cells = records[record];
    cells.resize(std::max(cells.size(), field + 1), {.null = true});
    change(cells, cells.begin() + static_cast<std::ptrdiff_t>(field));
    replaceAll(std::move(records));
}

void DraftModel::replaceAll(CellRows records)
{
    const int before = rowCount();
    const int after = rowsFor(records);
    if (after > before)
        beginInsertRows({}, before, after - 1);
    else if (after < before)
        beginRemoveRows({}, after, before - 1);
    m_records = std::move(records);
    if (after > before)
        endInsertRows();
    else if (after < before)
        endRemoveRows();
    emit dataChanged(index(0, Number), index(after - 1, Right));
    emit changed();
}

void DraftModel::mergeWithNext(int row)
{
    if (hasNextField(row))
        edit(row, [this](std::vector<Cell>& record, auto field) {
            *field = {field->text + m_dialect.syntax.delimiter + std::next(field)->text};
            record.erase(std::next(field));
        });
}

void DraftModel::insertField(int row)
{
    edit(row, [exists = hasField(row)](std::vector<Cell>& record, auto field) {
        if (exists)
            record.insert(field, Cell{.null = true});
    });
}

void DraftModel::removeField(int row)
{
    if (hasField(row))
        edit(row, [](std::vector<Cell>& record, auto field) { record.erase(field); });
}

void DraftModel::fillUp(int row)
{
    if (isShort(row))
        edit(row,
             [this](std::vector<Cell>& record, auto) { record.resize(m_dialect.width(), {.null = true}); });
}

void DraftModel::toggleNull(int row)
{
    edit(row, [null = !isNull(row)](std::vector<Cell>&, auto field) { *field = {.null = null}; });
}

int DraftModel::undo()
{
    auto [records, row] = std::move(m_earlier.back());
    m_earlier.pop_back();
    replaceAll(std::move(records));
    return row;
}

Qt::ItemFlags DraftModel::flags(const QModelIndex& index) const
{
    return FieldModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == Left);
}

QVariant DraftModel::data(const QModelIndex& index, int role) const
{
    if (role != Qt::EditRole || index.column() != Left)
        return FieldModel::data(index, role);
    return hasField(index.row()) ? withControlPictures(exactText(cellAt(index.row())->text)) : QString();
}

bool DraftModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || index.column() != Left)
        return false;
    if (const QString typed = value.toString(); typed != data(index, role).toString())
        edit(index.row(), [&](std::vector<Cell>&, auto field) {
            *field = {valueAfterTyping(field->text, typed), typed.isEmpty()};
        });
    return true;
}

FieldLook DraftModel::lookOf(const QModelIndex& index) const
{
    FieldLook look = plainLookOf(index);
    if (!hasField(index.row()) || placeOf(index.row()).field >= m_dialect.width())
        look.wash = Tone::Bad;
    else if (hasLostBytes(*cellAt(index.row())))
        look.wash = Tone::Warning;
    return look;
}

FieldLook DraftModel::plainLookOf(const QModelIndex& index) const
{
    const auto [record, field] = placeOf(index.row());
    switch (index.column()) {
    case Number:
        return {.text = {numberOf(static_cast<int>(record), static_cast<int>(field), m_records.size() > 1)}};
    case Name:
        return field < m_dialect.width() ? FieldLook{showValue(m_dialect.columns[field])}
                                         : FieldLook::remark(tr("no column"));
    case Left:
        return hasField(index.row()) ? FieldLook::of(*cellAt(index.row())) : FieldLook::remark(tr("missing"));
    default: return field < m_nearby.size() ? FieldLook::of(m_nearby[field]) : FieldLook();
    }
}

} // namespace rowmend
