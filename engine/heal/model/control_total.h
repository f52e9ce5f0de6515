#pragma once

#include "engine/base/position.h"

#include <string>

namespace rowmend {

// Compares a figure of the file's closing total line with the sum of its column. Both are plain decimals.
struct ControlTotal {
    enum class Result : std::uint8_t {
        Agrees,
        AgreesIfRounded,
        Differs, // The figure is plainly the column's total, so records are missing or were changed.
        Unproven // It differs, but may be an average or a subtotal, or may include held-back records.
    };

    LineNumber line = 0;
    std::size_t column = 0;
    std::string stated;
    std::string sum;
    Result result = Result::Agrees;
};

} // namespace rowmend
