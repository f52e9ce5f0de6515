#pragma once

#include "engine/heal/heal_options.h"
#include "engine/heal/profile/column_profile.h"
#include "engine/heal/profile/habits.h"
#include "engine/heal/repair_patterns.h"
#include "engine/heal/scan/header_match.h"
#include "engine/heal/scan/record_reader.h"
#include "engine/text/text.h"

namespace rowmend {

// All that is known of a file before its odd lines are solved. Once learnt, any thread may read it.
struct Evidence {
    Evidence(const Text& source, const Dialect& itsDialect, HealOptions chosen, const RecordTraits& traits)
        : text(source), dialect(itsDialect), options(std::move(chosen)), check(itsDialect, traits),
          headers(itsDialect, traits), columns(itsDialect.width())
    {
    }

    const Text& text;
    const Dialect& dialect;
    HealOptions options;
    RecordCheck check;
    HeaderMatch headers;
    std::vector<ColumnProfile> columns;
    NgramModel spelling; // Of all columns together.
    Habits habits;
    RepairPatterns patterns; // From an earlier pass over the whole text.
    bool sampleIsWholeText = false;
    bool learntFromRepairs = false; // So a value that has been seen may only be its own repair.
    // Too few records are known yet to tell a delimiter in text from a real one.
    bool isThin = false;

    const FieldParser& parser() const { return check.parser(); }
    const Syntax& syntax() const { return dialect.syntax; }
    std::size_t width() const { return dialect.width(); }
    ByteOffset bodyEnd() const { return dialect.bodyEnd(text.size()); }
    RecordReader bodyReader() const { return {text, check, bodyEnd()}; }
};

} // namespace rowmend
