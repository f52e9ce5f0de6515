#pragma once

#include <optional>
#include <string>
#include <string_view>

// These work on plain decimals, such as "-1200.50", and never round.
namespace rowmend {

// Returns "1200.5" for "1200.50", and "3" for "3.00".
std::string_view withoutTrailingZeros(std::string_view decimal);

// Returns a number below, at or above zero, as strcmp() does.
int compareDecimals(std::string_view a, std::string_view b);

class DecimalSum {
public:
    void add(std::string_view decimal);
    void add(const DecimalSum& other);
    // Returns nothing if the sum has more than 38 digits, or a number had an exponent.
    std::optional<std::string> text() const;

private:
    __extension__ using Digits = __int128;

    void add(Digits digits, int scale);

    Digits m_digits = 0;
    int m_scale = 0;
    bool m_isLost = false;
};

// Adds up numbers as a database writes them. The sum is exact unless one has an exponent or too many digits.
class NumberSum {
public:
    // Text that is not a number is left out.
    void add(std::string_view text);
    // Returns nothing if no number has been added.
    std::optional<std::string> text() const;

private:
    DecimalSum m_exact;
    std::optional<double> m_approximate;
};

} // namespace rowmend
