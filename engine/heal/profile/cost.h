#pragma once

#include <algorithm>
#include <cmath>

// A cost is the negative natural logarithm of a probability, so costs add where probabilities multiply.
namespace rowmend {

inline constexpr double impossible = 1e12;

inline double costOf(double probability)
{
    return -std::log(probability);
}

// Returns the cost that one or the other of two alternatives is true.
inline double eitherCost(double a, double b)
{
    constexpr double negligible = 20;
    const double gap = std::abs(a - b);
    return std::min(a, b) - (gap > negligible ? 0 : std::log1p(std::exp(-gap)));
}

} // namespace rowmend
