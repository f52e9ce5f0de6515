#include "widgets/review/compared_model.h"

#include "engine/text/utf8.h"

#include <algorithm>

namespace rowmend {
namespace {

// Returns how many leading bytes of a long value to omit on both sides, so that the first difference shows.
std::size_t sameLeadOf(const ComparedField& field)
{
    constexpr std::size_t context = 100;
    if (!field.differs || field.raw.empty() || !field.healed)
        return 0;
    const std::string& healed = field.healed->text;
    auto same =
        static_cast<std::size_t>(std::ranges::mismatch(healed, field.raw.front()).in1 - healed.begin());
    same = same > 3 * context ? same - context : 0;
    while (same > 0 && isContinuation(healed[same]))
        --same;
    return same;
}

} // namespace

ComparedModel::ComparedModel(QObject* parent) : FieldModel(tr("Raw"), tr("Healed"), parent) {}

void ComparedModel::showFields(const std::vector<ComparedField>& fields, const Dialect& dialect)
{
    beginResetModel();
    m_fields = fields;
    m_dialect = dialect;
    endResetModel();
}

int ComparedModel::recordCount() const
{
    const auto loads = [](const ComparedField& field) { return field.healed.has_value(); };
    return std::ranges::any_of(m_fields, loads) ? m_fields.back().record + 1 : 0;
}

int ComparedModel::differingCount() const
{
    return static_cast<int>(std::ranges::count_if(m_fields, &ComparedField::differs));
}

int ComparedModel::rowOf(int column) const
{
    const auto found = column >= 0 ? std::ranges::find(m_fields, column, &ComparedField::column)
                                   : std::ranges::find_if(m_fields, &ComparedField::differs);
    return found == m_fields.end() ? 0 : static_cast<int>(found - m_fields.begin());
}

int ComparedModel::columnAt(int row) const
{
    return row >= 0 && row < rowCount() ? m_fields[static_cast<std::size_t>(row)].column : -1;
}

int ComparedModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_fields.size());
}

bool ComparedModel::startsRecord(int row) const
{
    return row > 0 && columnAt(row) == 0 && m_fields[static_cast<std::size_t>(row)].record > 0;
}

FieldLook ComparedModel::lookOf(const QModelIndex& index) const
{
    const ComparedField& field = m_fields[static_cast<std::size_t>(index.row())];
    FieldLook look = plainLookOf(field, index.column());
    if (field.differs) {
        look.wash = field.healed ? Tone::Accent : Tone::Bad;
        if (index.column() == Number)
            look.text.text += QStringLiteral(" ≠");
    }
    return look;
}

FieldLook ComparedModel::plainLookOf(const ComparedField& field, int part) const
{
    if (part == Left)
        return rawLookOf(field);
    if (part == Number)
        return {.text = {field.column < 0
                             ? QString()
                             : numberOf(field.record, field.column, m_fields.back().record > 0)}};
    if (part == Name)
        return field.column < 0
                   ? FieldLook::remark(tr("no column"))
                   : FieldLook{showValue(m_dialect.columns[static_cast<std::size_t>(field.column)])};
    if (!field.healed)
        return {};
    Cell shown = *field.healed;
    if (const std::size_t lead = sameLeadOf(field); lead > 0)
        shown.text.replace(0, lead, "…");
    return FieldLook::of(shown, field.differs ? &m_dialect.syntax : nullptr);
}

FieldLook ComparedModel::rawLookOf(const ComparedField& field) const
{
    if (field.raw.empty())
        return FieldLook::remark(tr("no field of its own"));
    std::vector<std::string> parts = field.raw;
    if (const std::size_t lead = sameLeadOf(field); lead > 0)
        parts.front().replace(0, lead, "…");
    return {.text = withEdgeSpaces(showWritten(parts, m_dialect.syntax, field.differs))};
}

} // namespace rowmend
