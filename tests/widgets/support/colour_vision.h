#pragma once

#include <QColor>

#include <algorithm>
#include <array>
#include <cmath>

namespace rowmend {

using LinearRgb = std::array<double, 3>;
using Vision = std::array<LinearRgb, 3>;

// Full vision, then protanopia, deuteranopia and tritanopia by the model of Machado, Oliveira and Fernandes.
inline constexpr std::array<Vision, 4> visions{{
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
    {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}},
    {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
    {{{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.147}, {0.005, 0.691, 0.304}}},
}};

inline LinearRgb transformedColour(const Vision& matrix, const LinearRgb& colour)
{
    LinearRgb result;
    std::ranges::transform(matrix, result.begin(), [&](const LinearRgb& row) {
        return std::clamp((row[0] * colour[0]) + (row[1] * colour[1]) + (row[2] * colour[2]), 0.0, 1.0);
    });
    return result;
}

// CIE XYZ as shares of white.
inline LinearRgb seenColour(const QColor& colour, const Vision& vision)
{
    constexpr Vision toXyz{{{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return transformedColour(toXyz, transformedColour(vision, {linear(colour.redF()), linear(colour.greenF()),
                                                               linear(colour.blueF())}));
}

// In CIELAB, where about 2 can just be told apart.
inline double colourDistance(const QColor& one, const QColor& other, const Vision& vision)
{
    const auto curve = [](double share) {
        return share > 0.008856 ? std::cbrt(share) : (7.787 * share) + (16.0 / 116);
    };
    LinearRgb gap;
    std::ranges::transform(seenColour(one, vision), seenColour(other, vision), gap.begin(),
                           [&](double first, double second) { return curve(first) - curve(second); });
    return std::hypot(116 * gap[1], 500 * (gap[0] - gap[1]), 200 * (gap[1] - gap[2]));
}

inline double textContrast(const QColor& ink, const QColor& ground, const Vision& vision)
{
    const double ratio = (seenColour(ink, vision)[1] + 0.05) / (seenColour(ground, vision)[1] + 0.05);
    return std::max(ratio, 1 / ratio);
}

} // namespace rowmend
