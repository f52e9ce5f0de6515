#pragma once

#include "engine/dialect/field_parser.h"

#include <span>

namespace rowmend {

// `rows` each have one field too many. Gives the column whose values were written with a bare delimiter in
// them, as in "Ivers, Finn" or "130,22", where exactly one column plainly was.
std::optional<std::size_t> findSplitColumn(std::span<const std::string_view> rows, const FieldParser& parser);

} // namespace rowmend
