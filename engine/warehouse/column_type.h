#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rowmend {

// Why a column would not take a value.
enum class Misfit : std::uint8_t { None, Missing, WrongType, TooLong, TooLarge, TooPrecise };

// The types that warehouses share. Dates and times are ISO 8601, and numbers have a decimal point.
struct ColumnType {
    enum class Base : std::uint8_t { Text, Integer, Decimal, Float, Boolean, Date, Time, Timestamp };

    Base base = Base::Text;
    int size = 0;  // The characters of a text or the digits of a decimal; 0 for no limit.
    int scale = 0; // A decimal's digits after the point.
    bool required = false;

    // SQL's words in any case: text, varchar(20), bigint, decimal(10,2), date.
    static std::optional<ColumnType> parse(std::string_view words);
    // What parse() reads, so without `required`.
    std::string words() const;

    bool takesAnything() const { return base == Base::Text && size == 0 && !required; }
    // Nothing stands for NULL.
    Misfit check(std::optional<std::string_view> value) const;

    bool operator==(const ColumnType&) const = default;
};

struct TableColumn {
    std::string name;
    ColumnType type;
    bool fillsItself = false; // With a serial number or the time, so no file has to bring it.
};

} // namespace rowmend
