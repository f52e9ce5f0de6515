#pragma once

#include "engine/heal/review.h"

namespace rowmend {

// A value as it loads. Nothing stands for NULL.
using Value = std::optional<std::string_view>;

// Gives the records of pieces as values. Each thread has its own.
class RecordValues {
public:
    using Visit = std::function<void(std::span<const Value>)>;

    explicit RecordValues(const Inspection& inspection) : m_inspection(inspection) {}

    // The records that the piece delivers. The values last until `visit` returns.
    void forEachRecord(const Piece& piece, const Visit& visit);
    void forEachRecord(const Reading& reading, const Visit& visit);

private:
    void take(std::span<const Field> fields, const FieldParser& parser);

    const Inspection& m_inspection;
    std::vector<Field> m_fields;
    std::vector<Value> m_values;
    std::vector<std::string> m_scratch;
};

} // namespace rowmend
