#pragma once

#include "engine/jobs/review/columns_job.h"

#include <QCoreApplication>

namespace rowmend {

// Describes a column's types and statistics in the user's language.
class ColumnMessages {
    Q_DECLARE_TR_FUNCTIONS(rowmend::ColumnMessages)

public:
    static QString baseTitle(ColumnType::Base base);
    static QString typeTitle(const ColumnType& type);
    static QString inferredTitle(const ColumnStats& stats);
    // Explains in a sentence why the type was inferred.
    static QString inferredText(const ColumnStats& stats, Count records);
    // Returns a percentage that is never rounded down to 0% or up to 100%.
    static QString shareText(Count some, Count all);
    static QString placeText(Histogram::Axis axis, double place);
    static QString chartTitle(const ColumnStats& stats);
    // Returns the value or the range that a bar of the column's chart counts.
    static QString barText(const ColumnStats& stats, std::size_t bar);
};

} // namespace rowmend
