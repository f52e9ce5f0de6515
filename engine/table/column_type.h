#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

class QRegularExpression;

namespace rowmend {

enum class TypeViolation : std::uint8_t {
    None,
    Missing,
    WrongType,
    TooLong,
    TooLarge,
    TooPrecise,
    WouldChange,
    UnknownCharacter,
    // The remaining ones break a rule or the key.
    BelowMin,
    AboveMax,
    NotListed,
    NoMatch,
    NotUnique,
    DuplicateKey
};

inline constexpr int mostDecimalDigits = 38;

// Describes a type that all warehouses share. Dates and times are ISO 8601; numbers have a decimal point.
struct ColumnType {
    enum class Base : std::uint8_t { Text, Integer, Decimal, Float, Boolean, Date, Time, Timestamp };

    Base base = Base::Text;
    int size = 0; // This limits a text's characters or a decimal's digits; 0 means no limit.
    int scale = 0;
    bool required = false;
    bool hasOffset = false; // A new timestamp column must keep the values' offsets.
    // The members below say how a table's column would change a value. A recipe's type changes none.
    int secondDigits = 9;
    bool dropsOffset = false;
    bool holdsUtc = false; // Rowmend made the column for times in UTC, since its database keeps no offsets.
    bool isSinglePrecision = false;
    bool convertsNumbers = false; // SQLite stores text that reads as a number as that number.
    std::shared_ptr<const QRegularExpression> changedValues; // It matches the values that would change.

    // Parses an SQL type name in any case, such as varchar(20) or decimal(10,2).
    static std::optional<ColumnType> parse(std::string_view words);
    // Parses a type as a database reports it. An unknown type is treated as text.
    static ColumnType ofColumn(std::string_view words);
    // Returns the type name that parse() reads, which does not include `required`.
    std::string words() const;

    bool isNumber() const { return base == Base::Integer || base == Base::Decimal || base == Base::Float; }
    bool takesAnything() const
    {
        return base == Base::Text && size == 0 && !required && !convertsNumbers && !changedValues;
    }
    // std::nullopt means SQL NULL.
    TypeViolation check(std::optional<std::string_view> value) const;
    // Finds only values that a database would silently round, truncate or guess at, rather than reject.
    TypeViolation checkUnchanged(std::string_view value) const;

    bool operator==(const ColumnType&) const = default;
};

struct TableColumn {
    std::string name;
    ColumnType type;
    bool isGenerated = false; // It defaults to a serial number or the time, so a file may omit it.
    std::string declaredType; // Only the dialects that need it fill in this and `nextValue`.
    std::string nextValue;    // This is the SQL of a default that comes from a sequence.
};

} // namespace rowmend
