#pragma once

#include "engine/table/choose_conversions.h"
#include "tests/support/healed.h"

namespace rowmend::test {

struct ConvertedColumn {
    Conversion conversion;
    Record values; // NULL reads as "<null>", and a misfit as "<misfit>".
    std::optional<FormatQuestion> question;
};

// Converts the first of the columns as --typed would.
inline ConvertedColumn converted(const Table& columns, const std::string& locale = {},
                                 const ColumnRequest& request = {})
{
    std::vector<ColumnRequest> requests(columns.size());
    requests.front() = request;
    std::vector<ColumnSurvey> surveys(columns.size());
    for (std::size_t column = 0; column < columns.size(); ++column) {
        for (const std::string& value : columns[column])
            surveys[column].add(value, requests[column].format);
    }
    ChosenConversions chosen =
        chooseConversions(surveys, requests, std::vector(columns.size(), true), {locale});
    ConvertedColumn result{chosen.columns.front(), {}, chosen.question};
    std::string scratch;
    for (const std::string& raw : columns.front()) {
        const auto [value, fits] = result.conversion.apply(raw, scratch);
        result.values.emplace_back(fits ? value.value_or("<null>") : "<misfit>");
    }
    return result;
}

} // namespace rowmend::test
