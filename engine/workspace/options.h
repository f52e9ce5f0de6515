#pragma once

#include "engine/dialect/question.h"
#include "engine/heal/model/heal_options.h"
#include "engine/table/duplicates.h"
#include "engine/text/open/open_text.h"
#include "engine/workspace/error_policy.h"

#include <QDateTime>
#include <QStringList>

#include <algorithm>
#include <span>

// Options come from flags, then a file's own settings, then its recipe. An unset one falls to the next.
namespace rowmend {

struct ReadOptions {
    OpenOptions open;
    HealOptions heal;
};

enum class LoadMode : std::uint8_t { Append, Replace, Merge };
// Says what to do with new content under a file name that the table has already received.
enum class Resent : std::uint8_t { Ask, Replace, Append, Skip };

// In PushOptions::replaces, this selects every earlier file of the same name.
inline constexpr QStringView allEarlierFiles = u"all";

struct LogIndexes;

struct PushOptions {
    QString destination;
    QString table;
    std::optional<ErrorPolicy> onError;
    std::optional<LoadMode> mode;
    Resent resent = Resent::Ask;
    bool addsColumns = false; // The table gains the file's new columns, and wider ones where it needs them.
    // The next four also apply to a healed file.
    bool isTyped = false;
    std::string locale; // It decides the formats that the file leaves open.
    std::vector<std::string> key;
    std::optional<OnDuplicate> onDuplicate;
    bool allowIncomplete = false;
    bool acceptDrift = false;
    bool again = false;           // The file is sent even if it was delivered before.
    bool isFurtherPart = false;   // Another file of the same command has begun to replace the table.
    bool isAutomatic = false;     // A watch started the push, not a person.
    bool isTableGuessed = false;  // The table comes from a recipe whose file patterns do not match.
    bool isTableFromName = false; // The table's name was derived from the file's name.
    QStringList replaces;         // It lists the deliveries that this file corrects, or allEarlierFiles.
    QString watchRoot;            // This is the Watch::place of the watch that found the file.
    QStringList earlierInCommand; // It lists the fingerprints that this command has already pushed.
    QDateTime modified;           // This is the modification time of a watched file.
    std::shared_ptr<LogIndexes> logIndexes; // The files of one command or one scan share them.
};

ReadOptions layered(ReadOptions upper, const ReadOptions& lower);
PushOptions layered(PushOptions upper, const PushOptions& lower);

ReadOptions optionsOf(const Answer& answer);
// Returns the options as command-line arguments.
std::vector<std::string> flagsOf(const ReadOptions& options);

// Parses and formats one option, whose text is the same in a flag and in a recipe.
template <typename Options>
struct OptionSpec {
    std::string_view key;
    std::string_view expected;
    std::string_view help;
    bool (*take)(Options&, const std::string&); // It returns false if the text is invalid.
    std::string (*give)(const Options&);        // It returns "" if the option is not set.

    std::string flag() const
    {
        std::string name = "--" + std::string(key);
        std::ranges::replace(name, '_', '-');
        return name;
    }
};

std::span<const OptionSpec<ReadOptions>> readOptionSpecs();
std::span<const OptionSpec<PushOptions>> pushOptionSpecs();
const OptionSpec<PushOptions>& localeSpec();
const OptionSpec<PushOptions>& duplicatesSpec();

// Characters that are awkward to type have names: tab, space, none, \x01.
std::string charactersNamed(const std::string& words);
std::string nameOfCharacters(const std::string& characters);
std::string widthsWords(const ColumnWidths& widths);

// Returns whether the delimiter holds neither the quote nor the escape character.
bool marksAreDistinct(const DialectChoices& choices);

} // namespace rowmend
