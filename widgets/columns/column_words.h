#pragma once

#include "engine/jobs/review/columns_job.h"

#include <QCoreApplication>

namespace rowmend {

// A column's types and figures in the user's language.
class ColumnWords {
    Q_DECLARE_TR_FUNCTIONS(rowmend::ColumnWords)

public:
    static QString baseTitle(ColumnType::Base base);
    // "Decimal (18, 2), required".
    static QString typeTitle(const ColumnType& type);
    // "Text, nearly all Date".
    static QString inferredTitle(const ColumnStats& stats);
    // Why it is that type, in a sentence.
    static QString inferredText(const ColumnStats& stats, Count records);
    // It never rounds some to 0%, or nearly all to 100%.
    static QString shareText(Count some, Count all);
    // A place on the histogram's axis.
    static QString placeText(Histogram::Axis axis, double place);
    static QString chartTitle(const ColumnStats& stats);
    // What a bar of the column's chart counts.
    static QString barText(const ColumnStats& stats, std::size_t bar);
};

} // namespace rowmend
