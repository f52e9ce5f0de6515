#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

class QRegularExpression;

namespace rowmend {

// Why a column would not take a value.
enum class Misfit : std::uint8_t {
    None,
    Missing,
    WrongType,
    TooLong,
    TooLarge,
    TooPrecise,
    WouldChange,
    UnknownCharacter
};

// The types that warehouses share. Dates and times are ISO 8601, and numbers have a decimal point.
struct ColumnType {
    enum class Base : std::uint8_t { Text, Integer, Decimal, Float, Boolean, Date, Time, Timestamp };

    Base base = Base::Text;
    int size = 0;  // The characters of a text or the digits of a decimal; 0 for no limit.
    int scale = 0; // A decimal's digits after the point.
    bool required = false;
    // These say how a table's column would change a value. A recipe's type changes none.
    int secondDigits = 9;
    bool dropsOffset = false;
    bool isSinglePrecision = false;
    bool convertsNumbers = false; // SQLite stores text that reads as a number as that number.
    std::shared_ptr<const QRegularExpression> changedValues; // It finds them for a type that has no Base.

    // SQL's words in any case: text, varchar(20), bigint, decimal(10,2), date.
    static std::optional<ColumnType> parse(std::string_view words);
    // Reads a type as a database names it. One that we do not know takes any text.
    static ColumnType ofColumn(std::string_view words);
    // What parse() reads, so without `required`.
    std::string words() const;

    bool takesAnything() const
    {
        return base == Base::Text && size == 0 && !required && !convertsNumbers && !changedValues;
    }
    // Nothing stands for NULL.
    Misfit check(std::optional<std::string_view> value) const;
    // Finds only what a database would round, cut or guess at in silence. It rejects the rest by itself.
    Misfit checkUnchanged(std::string_view value) const;

    bool operator==(const ColumnType&) const = default;
};

struct TableColumn {
    std::string name;
    ColumnType type;
    bool fillsItself = false; // With a serial number or the time, so no file has to bring it.
    std::string declaredType; // Only Snowflake's dialect fills in these two.
    std::string nextValue;    // SQL for its default, where that comes from a sequence.
};

} // namespace rowmend
