#pragma once

#include "engine/base/control.h"
#include "engine/delivery/record_checker.h"
#include "engine/table/decimal.h"
#include "engine/workspace/opened_file.h"

// Finds the records that a push would not load, or that a typed heal would not write.
namespace rowmend {

struct ColumnRejects {
    Count count = 0;
    std::vector<Rejection> first; // They are in file order.
};

struct Rejects {
    Count records = 0;
    Count duplicates = 0; // These records are skipped, and not rejected.
    std::optional<Rejection> first;
    std::vector<ColumnRejects> columns; // They are indexed like the file's columns.
    // It adds up each converted column of numbers over the records that load. The key is the column's index.
    std::map<std::size_t, DecimalSum> loadedSums;
};

// It lists up to `mostListed` values of each column, and fewer in a wide table.
Rejects findRejects(const Review& review, ColumnPlan plan, const Control& control,
                    std::size_t mostListed = 1000);

// Describes a file's values as `heal` writes them.
struct CheckedValues {
    ColumnPlan plan;
    Rejects rejects;

    bool needPerson() const { return plan.question || rejects.records > 0; }
};

// Rejected records count against the error limit, as held-back ones do.
FileStatus statusOf(const OpenedFile& file, const CheckedValues& values);

// Returns an empty plan unless the options or the recipe ask for conversions or a key.
ColumnPlan planWithoutTable(const OpenedFile& file, const PushOptions& asked, const Control& control);
CheckedValues checkValues(const OpenedFile& file, const PushOptions& asked, const Control& control);

} // namespace rowmend
