#pragma once

#include "engine/warehouse/column_type.h"
#include "engine/workspace/options.h"

#include <QStringList>

#include <map>
#include <vector>

namespace rowmend {

// What a person says of one column.
struct ColumnChoice {
    std::optional<ColumnType> type;
    std::string loadAs; // Empty for its own name.
    bool leftOut = false;

    bool operator==(const ColumnChoice&) const = default;
};

// Suggestions that are accepted in every file of a feed.
struct StandingChoice {
    Kind kind = Kind::SplitRecord;
    std::string column; // Empty for those that concern no one column.

    bool operator==(const StandingChoice&) const = default;
};

// What a feed's files should be like, so that an alert can say when they are not.
struct Expectation {
    std::string every;  // The longest time between two files, as durationNamed() reads it.
    std::string by;     // A Schedule of deadlines, with a new file due for each.
    int sizeWithin = 0; // Percent of the usual number of records; 0 for any size.
};

// How a feed's files are read and loaded. Columns go by their keys (see columnKeys()), in any case.
struct Recipe {
    QString name;                     // Its file's stem. Empty where these are only one file's settings.
    QStringList filePatterns;         // With * and ?.
    std::vector<std::string> columns; // All that the feed has, in order. Empty where any will do.
    bool matchesHeader = true;        // It is also picked up by any file whose header has these columns.
    ReadOptions reading;
    std::vector<StandingChoice> accepts;
    std::map<std::string, ColumnChoice> choices;
    PushOptions push;
    Expectation expected;

    ColumnChoice choiceFor(const std::string& column) const;
    void choose(const std::string& column, const ColumnChoice& choice);
};

// The columns' names made unique, as a table would have them.
std::vector<std::string> columnKeys(const Dialect& dialect);

// docs/recipes.md describes the TOML. An Error names `source` and the line.
Recipe parseRecipe(std::string_view toml, const std::string& source);
std::string recipeToml(const Recipe& recipe);

} // namespace rowmend
