#pragma once

#include "engine/jobs/review/columns_job.h"

namespace rowmend {

// Groups the values that differ only in case, accents, spaces or punctuation, or as "ü" differs from "ue".
// Each group's commonest spelling comes first, and so does the largest group.
std::vector<std::vector<ValueCount>> similarSpellings(const std::vector<ValueCount>& values);

} // namespace rowmend
