#pragma once

#include "engine/table/conversion.h"
#include "engine/table/date_shape.h"

#include <set>

namespace rowmend {

// Counts the values that each of two formats takes.
struct FormatCounts {
    std::array<Count, 2> fits{};
    Count fitBoth = 0;
    Count ambiguous = 0; // These fit both readings, with different results.
    std::string example; // This is the least of the ambiguous values.

    void add(bool fitsFirst, bool fitsSecond, bool resultsDiffer, std::string_view value);
    void add(const FormatCounts& other);
    // Returns how many values only that reading takes.
    Count fitsOnly(std::size_t reading) const { return fits.at(reading) - fitBoth; }
};

// Describes the numbers as they read with one decimal mark.
struct NumberSize {
    int wholeDigits = 0;
    int scale = 0;
    bool hasFraction = false; // Some number is not whole.
    std::map<char, Count> groupMarks;
};

struct DateTally {
    std::array<std::optional<DateFormat>, 3> formats; // The index is a DateOrder.
    bool hasOneFormat = false;
    FormatCounts dayOrMonthFirst;
    Count yearFirst = 0;
    Count seasons = 0; // It counts values such as 2011-12, which may be a range of years.

    Count fitsIn(std::size_t order) const { return order == 2 ? yearFirst : dayOrMonthFirst.fits.at(order); }
};

// Counts what a column's values could be. Surveys of parts of a file add up to that of the whole.
struct ColumnSurvey {
    Count values = 0; // Empty values and words for missing do not count.
    std::set<std::string, std::less<>> nullWords;

    FormatCounts pointOrComma;
    std::array<NumberSize, 2> sizes; // The first is for the decimal point, and the second for the comma.
    std::map<std::string, Count, std::less<>> units;
    Count codes = 0; // A number would lose part of these, such as a leading zero.
    bool hasExponent = false;
    std::size_t shortestNumber = std::string::npos;
    std::size_t longestNumber = 0;

    std::map<DateShape, DateTally> dates;
    std::set<std::string, std::less<>> monthNames;
    bool hasTimeOfDay = false; // Some date has a time other than midnight.

    std::array<Count, 2> booleans{}; // It counts the words for false and for true.
    bool hasPlainBoolean = false;    // Some word cannot be a code, as "N" or "NO" can.

    void add(std::string_view value, const ValueFormat& given);
    void add(const ColumnSurvey& other);
    const NumberSize& sizeWith(char decimalMark) const { return sizes.at(decimalMark == ',' ? 1 : 0); }
    // Returns whether these values make the column text, whatever else it holds.
    bool isPlainlyText() const;

private:
    bool addSimpleNumber(std::string_view text);
    bool addKnownDate(std::string_view text);
    bool addNumber(std::string_view text);
    bool addDate(std::string_view text);
    bool addDate(std::string_view text, DateTally& tally);
};

// Says what is known of a column before its values are read.
struct ColumnRequest {
    std::optional<ColumnType> type;
    ValueFormat format;
    bool isLenient = false; // Only the table asks for a conversion.
};

// Returns `count` evenly spread blocks, including the first and the last.
std::vector<std::size_t> spreadBlocks(const Review& review, std::size_t count);
inline constexpr std::size_t sampledBlocks = 16;

enum class Extent : std::uint8_t { Sample, WholeFile };

// There is one request for each column of the file.
std::vector<ColumnSurvey> surveyColumns(const Review& review, std::span<const ColumnRequest> requests,
                                        Extent extent, const Control& control);

} // namespace rowmend
