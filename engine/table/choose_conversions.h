#pragma once

#include "engine/table/column_survey.h"

namespace rowmend {

// Lists the columns that can be read in two ways, which neither their values nor the other columns decide.
struct FormatQuestion {
    struct Ambiguity {
        std::vector<std::size_t> columns;
        std::string example; // It is a value of the first column.
    };

    Ambiguity dateOrder;
    Ambiguity decimalMark;
    Ambiguity monthNames;
    std::vector<std::string> locales; // Each one is an answer. The first applies until the user chooses.
};

struct ChosenConversions {
    std::vector<Conversion> columns;
    std::optional<FormatQuestion> question;
};

struct FormatHints {
    std::string locale;
    // A table's decimal column takes 1.200 as it stands, unless the file has semicolons, as Europe's do.
    bool hasSemicolons = false;
    // These columns have a workbook's number cells. No locale applies to them, and they say nothing about
    // text.
    std::vector<bool> hasNumberCells;
};

// Chooses a type and a format for each surveyed column. Only the `asked` columns can raise a question.
ChosenConversions chooseConversions(std::span<const ColumnSurvey> surveys,
                                    std::span<const ColumnRequest> requests, const std::vector<bool>& asked,
                                    const FormatHints& hints);

// Returns a decimal type that holds the numbers, with room for those of the feed's next file.
ColumnType decimalTypeFor(const NumberSize& size);

} // namespace rowmend
