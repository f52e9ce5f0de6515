#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace rowmend {

// Holds the pattern that reads a value in each DateOrder, or an empty string where that order cannot.
using DateShape = std::array<std::string, 3>;

// Goes by the value's form alone, so the date may not exist. The text must have no padding.
std::optional<DateShape> dateShapeOf(std::string_view text);

} // namespace rowmend
