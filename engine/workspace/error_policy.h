#pragma once

#include "engine/heal/ledger.h"

namespace rowmend {

// How many held-back records make a file too broken to push, in Snowflake's ON_ERROR words.
struct ErrorPolicy {
    enum class Limit : std::uint8_t { None, Records, Percent };

    Limit limit = Limit::Percent;
    double amount = 5;
    bool stopsLaterFiles = false;

    // continue, skip_file, skip_file_N, skip_file_N% or abort_statement.
    static std::optional<ErrorPolicy> parse(std::string_view words);
    std::string words() const;
    static ErrorPolicy tolerant() { return {.limit = Limit::None}; }

    // `rejected` are records that come out, but that the table would not take.
    bool refuses(const Ledger& ledger, Count rejected = 0) const;
    bool operator==(const ErrorPolicy&) const = default;
};

} // namespace rowmend
