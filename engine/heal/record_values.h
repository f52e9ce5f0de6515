#pragma once

#include "engine/heal/review.h"

namespace rowmend {

// std::nullopt means SQL NULL.
using Value = std::optional<std::string_view>;

// Decodes the records of pieces into the values that load. Each thread needs its own.
class RecordValues {
public:
    using Visit = std::function<void(std::span<const Value>)>;

    explicit RecordValues(const Inspection& inspection) : m_inspection(inspection) {}

    // Visits each record that the piece delivers. The values are valid until `visit` returns.
    void forEachRecord(const Piece& piece, const Visit& visit);
    void forEachRecord(const RepairCandidate& candidate, const Visit& visit);

private:
    void visitRecord(std::span<const Field> fields, const FieldParser& parser, const Visit& visit);

    const Inspection& m_inspection;
    std::vector<Field> m_fields;
    std::vector<Value> m_values;
    std::vector<std::string> m_scratch;
};

} // namespace rowmend
