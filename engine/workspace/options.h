#pragma once

#include "engine/dialect/question.h"
#include "engine/heal/heal_options.h"
#include "engine/text/open_text.h"
#include "engine/workspace/error_policy.h"

#include <QDateTime>
#include <QStringList>

#include <algorithm>
#include <array>
#include <span>

// What flags, a file's own settings and recipes can all say. What is empty is left to the next of them.
namespace rowmend {

struct ReadOptions {
    OpenOptions open;
    HealOptions heal;
};

enum class LoadMode : std::uint8_t { Append, Replace };
// What to do with new content under a name that the table has already had.
enum class Resent : std::uint8_t { Ask, Replace, Append, Skip };

// In place of ids: every earlier file of the same name.
inline constexpr QStringView allEarlierFiles = u"all";

struct PushOptions {
    QString destination;
    QString table;
    std::optional<ErrorPolicy> onError;
    std::optional<LoadMode> mode;
    Resent resent = Resent::Ask;
    bool allowIncomplete = false;
    bool acceptDrift = false;
    bool again = false;           // Send the file although it was delivered.
    bool isFurtherPart = false;   // Another file of the same command has begun to replace the table.
    bool isAutomatic = false;     // A watch asks for it, and no person.
    bool isTableGuessed = false;  // It comes from a recipe that is meant for files of other names.
    bool isTableFromName = false; // The table's name was derived from the file's name.
    QStringList replaces;         // The ids of the deliveries that this file corrects, or allEarlierFiles.
    QString watchRoot;            // The place of the watch that has the file.
    QStringList earlierInCommand; // The fingerprints of the files that this command has pushed.
    QDateTime modified;           // When a watch's file was last written.
};

ReadOptions layered(ReadOptions upper, const ReadOptions& lower);
PushOptions layered(PushOptions upper, const PushOptions& lower);

// The options that give this answer.
ReadOptions optionsOf(const Answer& answer);
// The options as a command line has them: "--header", "3".
std::vector<std::string> flagsOf(const ReadOptions& options);

// An option in words, which are the same in a flag and in a recipe.
template <typename Options>
struct OptionWords {
    std::string_view key;
    std::string_view expected;
    std::string_view help;
    bool (*take)(Options&, const std::string&); // False where the words are not valid.
    std::string (*give)(const Options&);        // Empty where it is not set.

    std::string flag() const
    {
        std::string name = "--" + std::string(key);
        std::ranges::replace(name, '_', '-');
        return name;
    }
};

// delimiter, terminator, quote, escape, encoding, header, columns, unnamed_column, member and line_breaks.
std::span<const OptionWords<ReadOptions>> readOptionWords();
// to, table, on_error, mode and resent.
std::span<const OptionWords<PushOptions>> pushOptionWords();

// Characters that are awkward to type have names: tab, space, none, \x01.
std::string charactersNamed(const std::string& words);
std::string nameOfCharacters(const std::string& characters);

// The delimiter holds neither the quote nor the escape character.
bool marksAreDistinct(const DialectChoices& choices);

} // namespace rowmend
