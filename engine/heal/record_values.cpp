#include "engine/heal/record_values.h"

#include "engine/base/ascii.h"
#include "engine/heal/model/healed_form.h"

namespace rowmend {

[[gnu::flatten]] void RecordValues::visitRecord(std::span<const Field> fields, const FieldParser& parser,
                                                const Visit& visit)
{
    const bool healed = &parser == &healedParser();
    m_values.resize(fields.size());
    m_scratch.resize(fields.size());
    for (std::size_t column = 0; column < fields.size(); ++column) {
        const Field& field = fields[column];
        std::string_view value = field.escaped ? parser.value(field, m_scratch[column]) : field.raw;
        if (healed && contains(value, bareBreakMark))
            value = replaceBreaks(std::string(value), m_inspection.options().breaks(), m_scratch[column]);
        if (value.empty() && !field.quoted)
            m_values[column].reset();
        else
            m_values[column].emplace(value);
    }
    visit(m_values);
}

void RecordValues::forEachRecord(const RepairCandidate& candidate, const Visit& visit)
{
    forEachHealedRecord(candidate.records, m_fields,
                        [&](std::span<const Field> fields) { visitRecord(fields, healedParser(), visit); });
}

void RecordValues::forEachRecord(const Piece& piece, const Visit& visit)
{
    if (piece.records() == 0)
        return;
    if (piece.decision != nullptr)
        forEachRecord(piece.decision->candidates.front(), visit);
    else
        visitRecord(piece.fields, m_inspection.parser(), visit);
}

} // namespace rowmend
