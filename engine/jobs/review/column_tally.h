#pragma once

#include "engine/heal/record_values.h"
#include "engine/jobs/review/columns_job.h"

#include <array>
#include <limits>

namespace rowmend {

// Counts one column's values. Tallies of parts of a table add up to that of the whole, in any order.
class ColumnTally {
public:
    ColumnTally() = default;
    // Also counts the `watched` values, and fills a histogram that suits what `survey` has seen.
    ColumnTally(const ColumnTally& survey, std::vector<ValueCount> watched);

    void add(Value value, LineNumber line);
    void add(const ColumnTally& other);
    ColumnStats stats() const;

private:
    // A form is the narrowest type that holds a value unchanged. A code is digits after a zero or a plus.
    enum Form : std::uint8_t {
        Integer,
        Decimal,
        Float,
        Boolean,
        Date,
        Time,
        Timestamp,
        Code,
        Other,
        FormCount
    };

    struct Extent {
        double least = std::numeric_limits<double>::infinity();
        double most = -std::numeric_limits<double>::infinity();

        void add(const Extent& other);
    };

    static Form formOf(std::string_view text);
    void measure(Histogram::Axis axis, double place);
    bool addPlainNumber(std::string_view text);
    void addNumber(std::string_view text);
    void noteLongest(Count length, std::string_view text, LineNumber line);
    Count filled() const;
    // Returns the type that the most values fit, and their number.
    std::pair<ColumnType, Count> likeliestType() const;

    std::array<Count, FormCount> m_forms{};
    std::array<Extent, 3> m_extents; // The index is a Histogram::Axis.
    int m_wholeDigits = 0;
    int m_scale = 0;
    Count m_quotedEmpty = 0;
    ColumnStats m_stats;
};

} // namespace rowmend
