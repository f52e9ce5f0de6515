#pragma once

#include "engine/heal/repairs/repair.h"

#include <functional>

// For repairs that must choose, column by column, where each field ends.
namespace rowmend {

struct Step {
    Field field;
    std::size_t next = 0; // The piece that the following field starts with.
    Fit fit;              // Of the field and of its damage.
    bool mended = false;
};

struct Search {
    std::size_t pieces = 0; // The span is cut at every place where a field might end.
    std::function<void(std::size_t at, std::size_t position, std::vector<Step>& steps)> stepsFrom;
    // The least that the damage still ahead will cost, so that paths which have paid for theirs are not lost.
    std::function<double(std::size_t at, std::size_t position)> stillOwed;
};

// Proposes the best few ways to fill all the columns with at least one mended field.
void proposeAlignments(Span& span, const Search& search, Kind kind, double extraCost, Proposals& proposals);

// Proposes the best ways to make `fields`, which are too many, one record, by keeping delimiters as text.
void proposeMerges(Span& span, const std::vector<Field>& fields, std::string_view delimiter, Kind kind,
                   double extraCost, Proposals& proposals);

} // namespace rowmend
