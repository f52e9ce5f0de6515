#pragma once

#include "engine/heal/heal_options.h"
#include "engine/text/open_text.h"
#include "engine/workspace/error_policy.h"

#include <QString>

#include <array>
#include <span>

// What flags, a file's own settings and recipes can all say. What is empty is left to the next of them.
namespace rowmend {

struct ReadOptions {
    OpenOptions open;
    HealOptions heal;
    bool spacesLineBreaks = false; // The default, but asked for, so that it beats a recipe.
};

enum class LoadMode : std::uint8_t { Append, Replace };
// What to do with new content under a name that the table has already had.
enum class Resent : std::uint8_t { Ask, Replace, Append, Skip };

struct PushOptions {
    QString destination;
    QString table;
    std::optional<ErrorPolicy> onError;
    std::optional<LoadMode> mode;
    Resent resent = Resent::Ask;
    bool allowIncomplete = false;
    bool acceptDrift = false;
};

ReadOptions layered(ReadOptions upper, const ReadOptions& lower);
PushOptions layered(PushOptions upper, const PushOptions& lower);

// An option in words, which are the same in a flag and in a recipe.
template <typename Options>
struct OptionWords {
    std::string_view key; // A flag has a hyphen for each underscore.
    std::string_view expected;
    std::string_view help;
    bool (*take)(Options&, const std::string&); // False where the words are not valid.
    std::string (*give)(const Options&);        // Empty where it is not set.
};

// delimiter, quote, escape, encoding, header, columns, member and line_breaks.
std::span<const OptionWords<ReadOptions>> readOptionWords();
// to, table, on_error, mode and resent.
std::span<const OptionWords<PushOptions>> pushOptionWords();

// Characters that are awkward to type have names: tab, space, none, \x01.
std::string charactersNamed(const std::string& words);
std::string nameOfCharacters(const std::string& characters);

// The delimiter holds neither the quote nor the escape character.
bool marksAreDistinct(const DialectChoices& choices);

} // namespace rowmend
