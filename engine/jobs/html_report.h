#pragma once

#include "engine/heal/review.h"
#include "engine/text/control.h"
#include "engine/text/output_file.h"

namespace rowmend {

// The page has no script and loads nothing. All that came from the file is escaped.
void writeHtmlReport(const Review& review, OutputFile& output, const Control& control);

} // namespace rowmend
