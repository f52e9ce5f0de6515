#pragma once

#include "engine/dialect/fixed_width/report_layout.h"
#include "engine/text/cell_table.h"

namespace rowmend {

struct Boundaries {
    ColumnWidths widths;
    bool isCertain = true;
    ColumnWidths otherWidths; // They decide each doubtful place the other way. They may be empty.
};

// Returns fewer than two widths if the page has no columns.
Boundaries findBoundaries(const ReportLayout& layout);

} // namespace rowmend
