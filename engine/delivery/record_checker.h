#pragma once

#include "engine/delivery/load_columns.h"
#include "engine/table/record_converter.h"

namespace rowmend {

// Locates a value that does not fit its column.
struct Rejection {
    LineNumber line = 0;
    std::size_t column = 0; // This is an index into ColumnPlan::columns.
    TypeViolation violation = TypeViolation::None;
    std::string value;    // It is the raw value's start.
    bool byTable = false; // Only the table's type rejects the value.

    bool operator==(const Rejection&) const = default;
};

// Converts records, and checks them against their types, their rules and the key. Each thread needs its own.
class RecordChecker {
public:
    // Records that share a line have one outcome.
    enum class Outcome : std::uint8_t { Loads, IsDuplicate, IsRejected };

    // The plan must outlive it.
    RecordChecker(const Review& review, const ColumnPlan& plan);

    bool looksAtValues() const { return !m_checked.empty() || m_plan.conversions; }
    Outcome check(const Piece& piece);
    // These two describe the piece that was checked last.
    const std::vector<Rejection>& rejections() const { return m_rejections; }
    const RecordConverter& records() const { return m_records; }

private:
    void reject(const Piece& piece, std::size_t record, std::size_t index, TypeViolation violation);
    void rejectDuplicate(const Piece& piece, Duplicates::Finding finding);

    const ColumnPlan& m_plan;
    // Only these columns of the plan can reject a value. The flag is set if only its conversion can.
    std::vector<std::pair<std::size_t, bool>> m_checked;
    RecordConverter m_records;
    std::optional<Duplicates::Reader> m_duplicates;
    std::vector<Rejection> m_rejections;
};

} // namespace rowmend
