#pragma once

#include "engine/heal/ledger.h"

#include <optional>
#include <string>

namespace rowmend {

// Says how many held-back records make a file too broken to push, in Snowflake's ON_ERROR terms.
struct ErrorPolicy {
    enum class Limit : std::uint8_t { None, Records, Percent };

    Limit limit = Limit::Percent;
    double amount = 5;
    bool stopsLaterFiles = false;

    // Accepts continue, skip_file, skip_file_N, skip_file_N% and abort_statement.
    static std::optional<ErrorPolicy> parse(std::string_view words);
    std::string words() const;
    static ErrorPolicy tolerant() { return {.limit = Limit::None}; }

    // `rejected` counts the records that were read correctly, but that the table would reject.
    bool refuses(const Ledger& ledger, Count rejected = 0) const;
    bool operator==(const ErrorPolicy&) const = default;
};

} // namespace rowmend
