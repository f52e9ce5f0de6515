#include "engine/heal/learn/outliers.h"

#include "engine/dialect/priors.h"
#include "engine/dialect/value_shape.h"
#include "engine/heal/model/healed_form.h"

#include <map>

namespace rowmend {
namespace {

class ShapeCounts {
public:
    void add(std::string_view value)
    {
        if (value.empty())
            return;
        ++m_values;
        m_withDigits += hasDigit(value) ? 1 : 0;
        ++m_shapes[coarseShape(value)];
    }

    bool isOutlier(std::string_view value) const
    {
        constexpr std::size_t valuesPerOutlier = 100;
        const bool hasFewShapes = m_values >= threshold::valuesForRule && m_withDigits * 10 >= m_values * 9 &&
                                  m_shapes.size() * threshold::valuesPerShape <= m_values;
        return hasFewShapes && !value.empty() && !isNullMarker(value) &&
               m_shapes.at(coarseShape(value)) <= 1 + (m_values / valuesPerOutlier);
    }

private:
    std::size_t m_values = 0;
    std::size_t m_withDigits = 0;
    std::map<std::string, std::size_t> m_shapes;
};

} // namespace

std::string withoutOutliers(std::string_view records, std::size_t width)
{
    std::vector<ShapeCounts> columns(width);
    std::vector<Field> fields;
    forEachHealedRecord(records, fields, [&](std::span<const Field> record) {
        for (std::size_t column = 0; column < width; ++column)
            columns[column].add(record[column].raw);
    });
    std::string kept;
    while (!records.empty()) {
        const std::string_view record = records.substr(0, healedParser().parse(records, &fields).end + 1);
        records.remove_prefix(record.size());
        std::size_t column = 0;
        if (std::ranges::none_of(fields,
                                 [&](const Field& field) { return columns[column++].isOutlier(field.raw); }))
            kept += record;
    }
    return kept;
}

} // namespace rowmend
