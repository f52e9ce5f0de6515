#pragma once

#include "engine/heal/record_values.h"
#include "engine/text/character_set.h"
#include "engine/warehouse/load.h"
#include "engine/warehouse/names.h"
#include "engine/workspace/recipe.h"

// Which of a file's columns load under which names, and which values they take.
namespace rowmend {

// How a file's columns differ from those expected.
struct Drift {
    std::vector<std::string> added;
    std::vector<std::string> missing;
    bool reordered = false;

    bool any() const { return !added.empty() || !missing.empty() || reordered; }
};

// Names are compared in any case.
Drift driftBetween(const std::vector<std::string>& found, const std::vector<std::string>& expected);

// From the columns that its recipe expects.
Drift recipeDrift(const Dialect& dialect, const Recipe& recipe);

struct LoadColumn {
    std::size_t source = 0; // Its place in the file.
    std::string name;       // In the table.
    std::optional<ColumnType> chosenType;
    std::optional<ColumnType> tableType;            // Where the table has it.
    std::string wholeName;                          // Where `name` had to be cut.
    std::shared_ptr<const CharacterSet> characters; // Null where the database takes all of Unicode.

    bool takesEmptyAsNull() const { return tableType && tableType->base != ColumnType::Base::Text; }
    // Checks against both types. A table that judges for itself is left the values that it would reject.
    Misfit check(Value value, bool tableJudges = false) const;
};

// Where the columns go.
struct Target {
    std::vector<TableColumn> columns; // None where there is no table yet.
    NameRules names;
    Provenance provenance = Provenance::Columns;
    bool judgesItself = false; // Its database enforces its types, and knows them better than we do.
    ShortenedColumns shortenedColumns;
    std::shared_ptr<const CharacterSet> characters;
};

struct ColumnPlan {
    std::vector<LoadColumn> columns; // Without those left out.
    Drift tableDrift;                // Tables are loaded by name, so their order never matters.
    bool hasProvenance = true;       // False for a table that was made without our columns.
    bool tableJudges = false; // So a value that it would reject is sent, and one that it would change is not.
    std::string nameTakenTwice; // Or taken by a provenance column. A push refuses that.

    bool checksValues() const;
};

ColumnPlan planColumns(const Dialect& dialect, const Recipe& recipe, const Target& target);

// A value that its column would not take.
struct Rejection {
    LineNumber line = 0;
    std::size_t column = 0; // In ColumnPlan::columns.
    Misfit misfit = Misfit::None;
};

// The first in the records that the piece delivers.
std::optional<Rejection> firstRejection(const Piece& piece, const ColumnPlan& plan, RecordValues& values);

} // namespace rowmend
