#include "engine/heal/record_values.h"

#include "engine/heal/healed_form.h"
#include "engine/text/ascii.h"

namespace rowmend {

void RecordValues::take(std::span<const Field> fields, const FieldParser& parser)
{
    const bool healed = &parser == &healedParser();
    m_values.resize(fields.size());
    m_scratch.resize(fields.size());
    for (std::size_t column = 0; column < fields.size(); ++column) {
        const Field& field = fields[column];
        std::string_view value = field.escaped ? parser.value(field, m_scratch[column]) : field.raw;
        if (healed && contains(value, bareBreakMark))
            value = settleBreaks(std::string(value), m_inspection.options().breaks(), m_scratch[column]);
        m_values[column] = value.empty() && !field.quoted ? Value() : value;
    }
}

void RecordValues::forEachRecord(const Reading& reading, const Visit& visit)
{
    forEachHealedRecord(reading.records, m_fields, [&](std::span<const Field> fields) {
        take(fields, healedParser());
        visit(m_values);
    });
}

void RecordValues::forEachRecord(const Piece& piece, const Visit& visit)
{
    if (piece.records() == 0)
        return;
    if (piece.decision != nullptr) {
        forEachRecord(piece.decision->readings.front(), visit);
    } else {
        take(piece.fields, m_inspection.parser());
        visit(m_values);
    }
}

} // namespace rowmend
