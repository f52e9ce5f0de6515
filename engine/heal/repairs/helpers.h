#pragma once

#include "engine/heal/repairs/repairs.h"

#include <functional>

namespace rowmend {

// This beam search serves the repairs that must choose, column by column, where each field ends.

struct Step {
    Field field;
    std::size_t next = 0; // The following field starts with this piece.
    Fit fit;              // It covers the field and its damage.
    bool mended = false;
};

struct Search {
    std::size_t pieces = 0; // The span is cut at every place where a field might end.
    std::function<void(std::size_t at, std::size_t position, std::vector<Step>& steps)> stepsFrom;
    // Returns a lower bound on the cost of the damage ahead, so that paths which have paid theirs survive.
    std::function<double(std::size_t at, std::size_t position)> remainingCost;
};

// Proposes the best few ways to fill all the columns with at least one mended field.
void proposeAlignments(Span& span, const Search& search, Kind kind, double extraCost, Proposals& proposals);

// Proposes the best ways to make `fields`, which are too many, one record, by keeping delimiters as text.
void proposeMerges(Span& span, const std::vector<Field>& fields, std::string_view delimiter, Kind kind,
                   double extraCost, Proposals& proposals);

// These helpers serve the repairs that must find where two values ran together.

struct Seam {
    Field left;
    Field right;
    double cost = 0;
};

// Returns the likeliest few ways to cut one field into values for two positions, the best first.
std::vector<Seam> bestSeams(Scorer& scorer, const Field& field, std::size_t leftPosition,
                            std::size_t rightPosition);

struct Resplit {
    std::vector<Field> fields;
    std::size_t seam = 0; // The field with this index ends at the inserted delimiter.
    std::string_view focus;
};

// Returns the ways to get `count` valid fields by putting one delimiter beside a quote. A quote that lost its
// delimiter changes how the rest of the line is parsed, so cutting one field would not find these.
std::vector<Resplit> resplitsAtQuotes(Span& span, std::size_t count);

// Returns the cost of fields that fill one record after another.
double costOfRecords(Scorer& scorer, std::span<const Field> fields);

// These helpers serve the repairs that drop a line. A data row must never be dropped, so a line in the form
// of a record has to break the rules of its columns as well as read like something else.

// Returns the line's filled cells, joined by single spaces.
std::string wordsOf(std::span<const Field> fields);

// Returns how many of the span's cells are empty in columns that are always filled.
std::size_t unusualGaps(Span& span);
// Returns whether the span starts with words although the first column holds numbers or codes.
bool startsUnlikeRecord(Span& span);

// `cost` is added to that of the line's text, and is weighed against joining the line to a neighbour. A line
// in the form of a record is dropped outright, since the caller has shown that it is not one.
Proposal& proposeDrop(Span& span, Kind kind, double cost, Proposals& proposals);

} // namespace rowmend
