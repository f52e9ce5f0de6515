#pragma once

#include "engine/heal/repairs/repair.h"

// For repairs that must find where two values ran together.
namespace rowmend {

struct Seam {
    Field left;
    Field right;
    double cost = 0;
};

// The likeliest few ways to cut one field into values for two positions, the best first.
std::vector<Seam> bestSeams(Scorer& scorer, const Field& field, std::size_t leftPosition,
                            std::size_t rightPosition);

struct Resplit {
    std::vector<Field> fields;
    std::size_t seam = 0; // The field that ends at it.
    std::string_view focus;
};

// The ways to get `count` valid fields by putting one delimiter beside a quote. A quote that lost its
// delimiter changes how the rest of the line is read, so cutting one field would not find these.
std::vector<Resplit> resplitsAtQuotes(Span& span, std::size_t count);

// Of fields that fill one record after another.
double costOfRecords(Scorer& scorer, std::span<const Field> fields);

} // namespace rowmend
