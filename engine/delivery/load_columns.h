#pragma once

#include "engine/table/choose_conversions.h"
#include "engine/text/character_set.h"
#include "engine/warehouse/sql_dialect.h"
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

// A recipe that adds columns does not count new ones as drift.
Drift recipeDrift(const Dialect& dialect, const Recipe& recipe);

struct LoadColumn {
    std::size_t source = 0; // This is its index in the file.
    std::string name;       // This is its name in the table.
    std::optional<ColumnType> chosenType;
    std::optional<ColumnType> tableType;            // It is unset if the table lacks the column.
    std::string wholeName;                          // It is set only if `name` was truncated.
    std::shared_ptr<const CharacterSet> characters; // It is null if the database stores all of Unicode.
    RuleCheck rules;
    // planValues() fills in the remaining members.
    bool isKey = false;
    std::optional<ColumnType> newType; // The load creates the column with this type, or widens it to that.
    std::optional<ColumnType>
        widerType;          // The column could be widened to this type, and then take every value.
    bool staysText = false; // Its values have a type, but the table's column is text.

    const std::optional<ColumnType>& typeAfterLoad() const { return newType ? newType : tableType; }
    bool takesEmptyAsNull() const
    {
        return typeAfterLoad() && typeAfterLoad()->base != ColumnType::Base::Text;
    }
    // Returns whether check() passes every value.
    bool takesAnything() const;
    // Checks a converted value against the chosen type, the rules and the key.
    TypeViolation checkChoices(Value value) const;
    // Also checks the table's type. A table that enforces its types is left to reject values itself.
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
    OwnColumns ownColumns;
    StoredType storedType = nullptr; // It is null if the destination only stages.
    bool canWiden = false;

    bool hasWarehouse() const { return storedType != nullptr; }
};

// New columns are then no drift, and neither is their absence from a file that is older than they are.
void acceptNewColumns(Drift& drift, const Target& target);

struct ColumnPlan {
    std::vector<LoadColumn> columns; // Columns that are left out are not listed.
    Drift tableDrift;                // Columns are loaded by name, so their order never matters.
    bool hasProvenance = true;       // It is false for a table without the provenance columns.
    // If set, a value that the table would reject is sent, but one that it would silently change is not.
    bool tableEnforcesTypes = false;
    std::string nameTakenTwice; // Two columns, provenance columns included, have this name.
    // planValues() fills in the remaining members. Each pointer is null if the plan needs none.
    std::shared_ptr<const Conversions> conversions;
    std::optional<FormatQuestion> question;
    std::shared_ptr<const Duplicates> duplicates;

    bool hasKey() const { return std::ranges::any_of(columns, &LoadColumn::isKey); }
    // The key may be the table's own, which the options do not name.
    std::vector<std::string> keyNames() const;
    // Returns null if the column's values stay as they came.
    const Conversion* conversionOf(const LoadColumn& column) const;
    // Returns whether any value of the column could be rejected.
    bool checksValuesOf(const LoadColumn& column) const;
};

ColumnPlan planColumns(const Dialect& dialect, const Recipe& recipe, const Target& target);

// Returns a phrase such as "too long".
QString violationTitle(TypeViolation violation);

} // namespace rowmend
