#include "app/commands/options.h"

#include "engine/base/qt/qt_text.h"

namespace rowmend {
namespace {

constexpr const char* typesGroup = "Types and keys";

std::string kindList()
{
    std::string list;
    for (const std::string_view name : kindNames)
        list.append(list.empty() ? "" : ", ").append(name);
    return list;
}

template <typename Options>
void addWords(CLI::App& command, std::span<const OptionSpec<Options>> all, Options& options,
              const char* group)
{
    for (const OptionSpec<Options>& words : all) {
        addValue(command, words.flag(), std::string(words.expected), std::string(words.help),
                 [&](const std::string& value) { return words.take(options, value); })
            ->group(group);
    }
}

} // namespace

CLI::Option* addValue(CLI::App& command, const std::string& name, const std::string& expected,
                      const std::string& help, const std::function<bool(const std::string&)>& take)
{
    return command.add_option(name, help)
        ->type_name(expected)
        ->expected(1)
        ->each([=](const std::string& value) {
            if (!take(value))
                throw CLI::ValidationError("'" + value + "' is not valid here; expected " + expected);
        });
}

CLI::Option* addText(CLI::App& command, const std::string& name, const std::string& expected,
                     const std::string& help, QString& into)
{
    return addValue(command, name, expected, help,
                    [&into](const std::string& value) { return !(into = toQt(value)).isEmpty(); });
}

CLI::Option* addPath(CLI::App& command, const std::string& name, const std::string& expected,
                     const std::string& help, std::filesystem::path& into)
{
    return addValue(command, name, expected, help,
                    [&into](const std::string& value) { return !(into = value).empty(); });
}

void addTime(CLI::App& command, const char* name, const char* help, QDateTime& into)
{
    addValue(command, name, "YYYY-MM-DD[THH:MM:SSZ]", help, [&into](const std::string& value) {
        into = QDateTime::fromString(toQt(value), Qt::ISODate);
        if (into.timeSpec() == Qt::LocalTime)
            into.setTimeSpec(Qt::UTC);
        return into.isValid();
    });
}

void addReadOptions(CLI::App& command, ReadRequest& request)
{
    ReadOptions& options = request.options;
    addText(command, "--recipe", "NAME|none",
            "The recipe (default: the one that the file's name or header matches)", request.recipe)
        ->group("Reading");
    addWords(command, readOptionSpecs(), options, "Reading");
    addValue(command, "--no-repair", "KIND", "Turn a repair off; may be repeated",
             [&](const std::string& value) {
                 const auto kind = kindNamed(value);
                 if (!kind)
                     throw CLI::ValidationError("'" + value + "' is not a kind of repair; the kinds are " +
                                                kindList());
                 options.heal.repairsOff.add(*kind);
                 return true;
             })
        ->group("Reading")
        ->take_all()
        ->delimiter(',')
        ->allow_extra_args(false);
    command
        .add_flag("--accept-suggestions", options.heal.acceptSuggestions,
                  "Take the best reading of records that would wait for review, and the best answer to each "
                  "question")
        ->group("Reading");
    command
        .add_flag("--fix-mojibake", options.heal.fixMojibake,
                  "Mend text that was once misread as Windows-1252")
        ->group("Reading");
}

void addLocaleOption(CLI::App& command, PushOptions& options)
{
    addWords(command, std::span(&localeSpec(), 1), options, typesGroup);
}

void addTypeOptions(CLI::App& command, PushOptions& options)
{
    command.add_flag("--typed", options.isTyped, "Convert dates, numbers and booleans, and trim text")
        ->group(typesGroup);
    addLocaleOption(command, options);
    addValue(command, "--key", "COLUMN[,COLUMN]",
             "The columns that identify a record, so that it comes only once",
             [&options](const std::string& value) {
                 for (const QString& name : toQt(value).split(u',', Qt::SkipEmptyParts))
                     options.key.push_back(name.trimmed().toStdString());
                 return !options.key.empty();
             })
        ->group(typesGroup);
    addWords(command, std::span(&duplicatesSpec(), 1), options, typesGroup);
}

void addRecipePushOptions(CLI::App& command, PushOptions& options)
{
    addWords(command, pushOptionSpecs(), options, "Options");
    command.add_flag(
        "--add-columns", options.addsColumns,
        "Add the file's new columns to the table and the recipe, and widen columns that it outgrows");
    addTypeOptions(command, options);
}

void addPushPermissions(CLI::App& command, PushOptions& options)
{
    command.add_flag("--accept-drift", options.acceptDrift,
                     "Load by column name although the columns have drifted");
    command.add_flag("--allow-incomplete", options.allowIncomplete,
                     "Push a file whose gzip stream, trailer count, total or formulas show a loss, or a "
                     "replacement without records");
}

void addPushOptions(CLI::App& command, PushCommand& push)
{
    PushOptions& options = push.options;
    addRecipePushOptions(command, options);
    addValue(command, "--replaces", "ID[,ID]|all",
             "The earlier delivery that this file corrects, where several had its name",
             [&options](const std::string& value) {
                 return !(options.replaces = toQt(value).split(u',', Qt::SkipEmptyParts)).isEmpty();
             });
    command.add_flag("--again", options.again,
                     "Send a file although it was delivered, in place of any rows that are left of it");
    command.add_flag("--show-sql", push.showsSql, "Print the SQL that would run, and change nothing");
    addPushPermissions(command, options);
    command.add_flag("--json", push.json, "Print the runs as JSON");
}

} // namespace rowmend
