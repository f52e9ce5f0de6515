#pragma once

#include "engine/heal/record_values.h"
#include "engine/text/character_set.h"
#include "engine/warehouse/load.h"
#include "engine/warehouse/names.h"
#include "engine/workspace/recipe.h"

// Maps a file's columns to a table's, and checks their values.
namespace rowmend {

// Lists how a file's columns differ from the expected ones.
struct Drift {
    std::vector<std::string> added;
    std::vector<std::string> missing;
    bool reordered = false;

    bool any() const { return !added.empty() || !missing.empty() || reordered; }
};

// Names are compared case-insensitively.
Drift driftBetween(const std::vector<std::string>& found, const std::vector<std::string>& expected);

Drift recipeDrift(const Dialect& dialect, const Recipe& recipe);

struct LoadColumn {
    std::size_t source = 0; // This is its index in the file.
    std::string name;       // This is its name in the table.
    std::optional<ColumnType> chosenType;
    std::optional<ColumnType> tableType;            // It is unset if the table lacks the column.
    std::string wholeName;                          // It is set only if `name` was truncated.
    std::shared_ptr<const CharacterSet> characters; // It is null if the database stores all of Unicode.

    bool takesEmptyAsNull() const { return tableType && tableType->base != ColumnType::Base::Text; }
    // Checks both types. A table that enforces its types is left to reject values itself.
    TypeViolation check(Value value, bool tableEnforcesTypes = false) const;
};

// Describes the table that the columns are loaded into.
struct Target {
    std::vector<TableColumn> columns; // It is empty if the table does not exist yet.
    NameRules names;
    Provenance provenance = Provenance::Columns;
    bool enforcesTypes = false; // The database checks values more exactly than Rowmend can.
    ShortenedColumns shortenedColumns;
    std::shared_ptr<const CharacterSet> characters;
};

struct ColumnPlan {
    std::vector<LoadColumn> columns; // Columns that are left out are not listed.
    Drift tableDrift;                // Columns are loaded by name, so their order never matters.
    bool hasProvenance = true;       // It is false for a table without the provenance columns.
    // If set, a value that the table would reject is sent, but one that it would silently change is not.
    bool tableEnforcesTypes = false;
    std::string nameTakenTwice; // Two columns, provenance columns included, have this name.

    bool checksValues() const;
};

ColumnPlan planColumns(const Dialect& dialect, const Recipe& recipe, const Target& target);

// Locates a value that does not fit its column.
struct Rejection {
    LineNumber line = 0;
    std::size_t column = 0; // This is an index into ColumnPlan::columns.
    TypeViolation violation = TypeViolation::None;
};

std::optional<Rejection> firstRejection(const Piece& piece, const ColumnPlan& plan, RecordValues& values);

// Returns a phrase such as "too long".
QString violationTitle(TypeViolation violation);

} // namespace rowmend
