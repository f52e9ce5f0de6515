#pragma once

#include "engine/dialect/field_parser.h"

namespace rowmend {

// Describes a stretch of the file under one header.
struct Section {
    // Maps each field to its column. It is empty if the order is that of the first header.
    std::vector<std::size_t> order;
    // If the header has other names, these hold its field count and the names that were added or removed.
    std::size_t driftWidth = 0;
    std::string driftNames;

    // Puts the fields into column order, if they are as many as the reordered header has.
    void reorder(std::vector<Field>& fields) const
    {
        if (order.size() != fields.size())
            return;
        const std::vector<Field> asWritten = fields;
        for (std::size_t position = 0; position < order.size(); ++position)
            fields[order[position]] = asWritten[position];
    }
    bool drifted() const { return driftWidth > 0; }
    bool operator==(const Section&) const = default;
};

} // namespace rowmend
