#pragma once

#include "engine/heal/model/heal_options.h"
#include "engine/heal/model/repair_patterns.h"
#include "engine/heal/profile/column_profile.h"
#include "engine/heal/profile/damage_priors.h"
#include "engine/heal/scan/header_match.h"
#include "engine/heal/scan/record_reader.h"
#include "engine/text/text.h"

namespace rowmend {

// Holds all that is known of a file before its odd lines are solved. Once learnt, any thread may read it.
struct Evidence {
    Evidence(const Text& source, const Dialect& itsDialect, HealOptions chosen, const RecordTraits& itsTraits)
        : text(source), dialect(itsDialect), options(std::move(chosen)), check(itsDialect, itsTraits),
          headers(itsDialect, itsTraits), columns(itsDialect.width())
    {
    }

    const Text& text;
    const Dialect& dialect;
    HealOptions options;
    RecordCheck check;
    HeaderMatch headers;
    std::vector<ColumnProfile> columns;
    NgramModel spelling; // It models all columns together.
    DamagePriors priors;
    RepairPatterns patterns; // An earlier pass over the whole text found them.
    bool sampleIsWholeText = false;
    bool learntFromRepairs = false; // A value may then have been seen only in its own repair.
    // Too few records are known yet to tell a delimiter in text from a real one.
    bool isThin = false;
    // Nearly all the sample is quarantined, as under a wrong delimiter, so searching for repairs would be in
    // vain.
    bool isMostlyUnreadable = false;
    bool isPhaseInDoubt = false; // Each join may as well be of one record's end and the next one's start.
    bool allowsRoutineSplits = true;

    const FieldParser& parser() const { return check.parser(); }
    const Syntax& syntax() const { return dialect.syntax; }
    const RecordTraits& traits() const { return check.watch().traits(); }
    bool isOff(Kind repair) const { return options.repairsOff.has(repair); }
    std::size_t width() const { return dialect.width(); }
    std::size_t delimitersInRecord() const
    {
        return width() - 1 + (syntax().opensWithDelimiter ? 1 : 0) + (syntax().closesWithDelimiter ? 1 : 0);
    }
    ByteOffset bodyEnd() const { return dialect.bodyEnd(text.size()); }
    RecordReader bodyReader() const { return {text, check, bodyEnd()}; }
};

} // namespace rowmend
