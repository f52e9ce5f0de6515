#pragma once

#include "engine/heal/review.h"
#include "engine/text/open/open_text.h"

namespace rowmend::test {

using Record = std::vector<std::string>;
using Table = std::vector<Record>;

// A strict RFC 4180 reader that shares no code with the engine. Throws on anything invalid.
Table readCsv(std::string_view csv, char delimiter = ',');

struct Healed {
    Review review;
    Ledger ledger;
    std::vector<Decision> decisions;
    std::string csv; // With the source's own delimiter.
    Table rows;      // The header first, if there is one.

    Count found(Kind kind) const { return ledger.findings[indexOf(kind)]; }
};

std::shared_ptr<const Text> textOf(std::string_view bytes, const OpenOptions& options = {});
// Returns the error with which the bytes are refused, if they are.
std::optional<ErrorCode> problemOf(std::string_view bytes, const OpenOptions& options = {});
Healed healOpened(std::string_view bytes, const OpenOptions& options);
Healed written(const Review& review);
Healed heal(std::string_view bytes, const HealOptions& options = {}, const Tuning& tuning = {});

// What is wrong with its ledger or its output, or nothing.
std::string faultIn(const Healed& healed);

// Checks what must hold for any bytes at all, and returns what does not. Plain text must never be refused.
std::string brokenPromise(std::string_view bytes, const HealOptions& options = {});

} // namespace rowmend::test
