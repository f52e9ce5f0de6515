#pragma once

#include "engine/table/rules.h"
#include "engine/workspace/options.h"

#include <map>
#include <vector>

namespace rowmend {

struct ColumnChoice {
    std::optional<ColumnType> type;
    std::string loadAs; // Empty keeps the column's own name.
    bool leftOut = false;
    ValueFormat format;
    ColumnRules rules;

    bool operator==(const ColumnChoice&) const = default;
};

// Selects suggestions that are accepted in every file of a feed.
struct StandingChoice {
    Kind kind = Kind::SplitRecord;
    std::string column; // It is empty for suggestions that concern no single column.

    bool operator==(const StandingChoice&) const = default;
};

// Describes a feed's expected timing and size, so that an alert can report deviations.
struct Expectation {
    std::string every;  // This is the longest gap between two files, as durationNamed() reads it.
    std::string by;     // A new file is due by each time of this Schedule.
    int sizeWithin = 0; // The record count may differ from the usual by this percentage; 0 allows any.

    // Returns the deadlines, or else the gap.
    const std::string& timing() const { return by.empty() ? every : by; }
    void setTiming(const std::string& words);
};

// Says how a feed's files are read and loaded. Columns are named by columnKeys(), ignoring case.
struct Recipe {
    QString name;                     // It is the recipe file's stem, or empty for one file's own settings.
    QStringList filePatterns;         // The wildcards are * and ?.
    std::vector<std::string> columns; // It lists all the feed's columns in order. Empty accepts any.
    bool matchesHeader = true;        // The recipe also applies to any file whose header has these columns.
    ReadOptions reading;
    std::vector<StandingChoice> accepts;
    std::map<std::string, ColumnChoice, LessIgnoringCase> choices;
    PushOptions push;
    Expectation expected;

    // Returns whether the recipe itself asks for any conversion. A typed table can ask too.
    bool convertsValues() const;
    ColumnChoice choiceFor(const std::string& column) const;
    void choose(const std::string& column, const ColumnChoice& choice);
};

// Returns the column names made legal and unique, as a table would have them.
std::vector<std::string> columnKeys(const Dialect& dialect);

std::vector<ColumnChoice> choicesByColumn(const std::vector<std::string>& keys, const Recipe& recipe);

// docs/recipes.md describes the TOML. An Error names `source` and the line.
Recipe parseRecipe(std::string_view toml, const std::string& source);
std::string recipeToml(const Recipe& recipe);

} // namespace rowmend
