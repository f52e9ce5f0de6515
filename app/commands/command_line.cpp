#include "app/commands/command_line.h"

#include "engine/text/decoder.h"
#include "engine/text/lines.h"
#include "engine/workspace/qt_text.h"

#include <CLI/CLI.hpp>

#include <charconv>

namespace rowmend {
namespace {

// `take` stores the value, and gives false where it is not what `expected` describes.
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

std::string kindList()
{
    std::string list;
    for (const std::string_view name : kindNames)
        list.append(list.empty() ? "" : ", ").append(name);
    return list;
}

template <typename Options>
void addWords(CLI::App& command, std::span<const OptionWords<Options>> all, Options& options,
              const char* group)
{
    for (const OptionWords<Options>& words : all) {
        std::string flag = "--" + std::string(words.key);
        std::ranges::replace(flag, '_', '-');
        addValue(command, flag, std::string(words.expected), std::string(words.help),
                 [&](const std::string& value) { return words.take(options, value); })
            ->group(group);
    }
}

void addReadOptions(CLI::App& command, ReadRequest& request)
{
    ReadOptions& options = request.options;
    const auto add = [&](auto&&... arguments) { return addValue(command, arguments...)->group("Reading"); };
    add("--recipe", "NAME|none", "The recipe (default: the one that the file's name or header matches)",
        [&](const std::string& value) { return !(request.recipe = toQt(value)).isEmpty(); });
    addWords(command, readOptionWords(), options, "Reading");
    add("--no-repair", "KIND", "Turn a repair off; may be repeated",
        [&](const std::string& value) {
            const auto kind = kindNamed(value);
            if (!kind)
                throw CLI::ValidationError("'" + value + "' is not a kind of repair; the kinds are " +
                                           kindList());
            options.heal.repairsOff.add(*kind);
            return true;
        })
        ->take_all()
        ->delimiter(',')
        ->allow_extra_args(false);
    command
        .add_flag("--accept-suggestions", options.heal.acceptSuggestions,
                  "Apply the best reading of records that would wait for review")
        ->group("Reading");
    command
        .add_flag("--fix-mojibake", options.heal.fixMojibake,
                  "Mend text that was once misread as Windows-1252")
        ->group("Reading");
}

void addHealOptions(CLI::App& command, HealCommand& heal)
{
    const auto path = [](std::filesystem::path& into) {
        return [&into](const std::string& value) { return !(into = value).empty(); };
    };
    command.add_option("FILE", heal.file, "The file to heal, or - for standard input")->required();
    addValue(command, "-o,--output", "OUT", "The healed file; OUT.gz is compressed, - is standard output",
             path(heal.targets.output))
        ->required();
    addValue(command, "--report", "FILE", "Write what inspect --json prints", path(heal.targets.report));
    addValue(command, "--quarantine", "FILE", "For the held-back records (default: OUT.quarantine.jsonl)",
             path(heal.targets.quarantine));
    addValue(command, "--out-delimiter", "CHAR|tab", "The output's delimiter (default: the source's)",
             [&](const std::string& value) {
                 const std::string text = charactersNamed(value);
                 heal.targets.delimiter = text[0];
                 return text.size() == 1 && isAscii(text[0]) && !isLineEnd(text[0]) && text[0] != '"';
             });
    command.add_flag("--all-decisions", heal.targets.allDecisions,
                     "Report every decision, not only the first 1,000");
}

void addPushOptions(CLI::App& command, PushCommand& push)
{
    PushOptions& options = push.options;
    command.add_option("FILE", push.files, "The files to push, or - for standard input")->required();
    addWords(command, pushOptionWords(), options, "Options");
    command.add_flag("--accept-drift", options.acceptDrift,
                     "Load by column name although the columns have drifted");
    command.add_flag("--allow-incomplete", options.allowIncomplete,
                     "Push a file whose gzip stream or trailer count shows a loss");
    command.add_flag("--json", push.json, "Print the runs as JSON");
}

void addAuditOptions(CLI::App& command, AuditCommand& audit)
{
    command.add_flag("--csv", audit.csv, "Print the runs as CSV")
        ->excludes(command.add_flag("--json", audit.json, "Print the runs as JSON"));
    addValue(command, "--since", "YYYY-MM-DD[THH:MM:SSZ]",
             "Only runs from then on (UTC unless an offset is given)", [&](const std::string& value) {
                 audit.since = QDateTime::fromString(toQt(value), Qt::ISODate);
                 if (audit.since.timeSpec() == Qt::LocalTime)
                     audit.since.setTimeSpec(Qt::UTC);
                 return audit.since.isValid();
             });
}

void addRecipeCommands(CLI::App& parent, RecipeCommand& recipe, ReadRequest& reading)
{
    using Action = RecipeCommand::Action;
    parent.require_subcommand(1);
    const auto add = [&](const char* name, const char* help, Action action) -> CLI::App& {
        CLI::App& added = *parent.add_subcommand(name, help)->fallthrough();
        added.parse_complete_callback([&recipe, action] { recipe.action = action; });
        if (action != Action::List)
            added.add_option("NAME", recipe.name, "The recipe")->required();
        return added;
    };
    add("list", "List the recipes", Action::List).add_flag("--json", recipe.json, "Print them as JSON");
    add("show", "Print a recipe", Action::Show);
    add("remove", "Delete a recipe", Action::Remove);
    CLI::App& saving =
        add("save", "Save how a file is read and loaded, for the next file of its feed", Action::Save);
    saving.add_option("FILE", recipe.file, "A file of the feed")->required();
    saving
        .add_option(
            "--files", recipe.patterns,
            "The feed's file names, with * and ?; may be repeated (default: this one's, less its numbers)")
        ->type_name("PATTERN")
        ->allow_extra_args(false);
    saving.add_flag("--force", recipe.force, "Replace a recipe of that name");
    addWords(saving, pushOptionWords(), recipe.push, "Options");
    addReadOptions(saving, reading);
}

void requireSense(const CommandLine& line, const std::vector<std::string>& paths, bool hasSubcommand)
{
    if (hasSubcommand && !paths.empty())
        throw CLI::ExtrasError(paths);
    // A bare word that names no file is more likely a mistyped subcommand.
    if (!paths.empty() && paths.front().find_first_of("./") == std::string::npos && !stampOf(paths.front()))
        throw CLI::ValidationError("'" + paths.front() + "' is neither a subcommand nor a file");
    if (!marksAreDistinct(line.reading.options.heal.dialect))
        throw CLI::ValidationError("the delimiter must differ from the quote and escape characters");
}

} // namespace

CommandLine parseCommandLine(int argc, const char* const* argv)
{
    CommandLine line;
    std::vector<std::string> paths;
    InspectCommand inspect;
    HealCommand heal;
    PushCommand push;
    AuditCommand audit;
    ReportCommand report;
    RecipeCommand recipe;

    CLI::App app(
        "Rowmend heals delimited files that will not load. Without a subcommand it opens its window.",
        "rowmend");
    app.set_version_flag("--version", "rowmend " ROWMEND_VERSION);
    app.add_option("PATH", paths, "Files or folders to open in the window");
    app.require_subcommand(0, 1);
    const auto addWorkspace = [&](CLI::App& command) {
        addValue(command, "--workspace", "DIR",
                 "Where decisions, runs and the built-in warehouse are kept (default: ROWMEND_WORKSPACE, or "
                 "your data folder)",
                 [&](const std::string& value) {
                     return !(line.workspace = QFile::decodeName(value.c_str())).isEmpty();
                 });
    };
    const auto addCommand = [&](const char* name, const char* help, auto& command) -> CLI::App& {
        CLI::App& added = *app.add_subcommand(name, help);
        added.final_callback([&] { line.command = command; });
        addWorkspace(added);
        if constexpr (!std::is_same_v<decltype(command), AuditCommand&> &&
                      !std::is_same_v<decltype(command), RecipeCommand&>)
            addReadOptions(added, line.reading);
        return added;
    };
    addWorkspace(app);
    CLI::App& inspecting =
        addCommand("inspect", "Say what is broken and what would be done; writes nothing", inspect);
    inspecting.add_option("FILE", inspect.file, "The file to inspect, or - for standard input")->required();
    inspecting.add_flag("--json", inspect.json, "Print the report as JSON");
    inspecting.add_flag("--all-decisions", inspect.allDecisions, "List every decision");
    addHealOptions(addCommand("heal", "Write the healed file, and the held-back records beside it", heal),
                   heal);
    addPushOptions(
        addCommand("push", "Stage the healed records and load them into the warehouse, each once", push),
        push);
    CLI::App& reporting = addCommand("report", "Write an HTML page for whoever produced the file", report);
    reporting.add_option("FILE", report.file, "The file to report on, or - for standard input")->required();
    addValue(reporting, "-o,--output", "OUT.html", "The page, or - for standard output",
             [&](const std::string& value) { return !(report.output = value).empty(); })
        ->required();
    addRecipeCommands(addCommand("recipe", "List, show, save and remove recipes", recipe), recipe,
                      line.reading);
    addAuditOptions(addCommand("audit", "List the runs", audit), audit);

    try {
        app.parse(argc, argv);
        requireSense(line, paths, !app.get_subcommands().empty());
    } catch (const CLI::ParseError& error) {
        line.command = app.exit(error) == 0 ? Success : WrongUsage;
        return line;
    }
    if (app.get_subcommands().empty()) {
        WindowCommand window;
        for (const std::string& path : paths)
            window.paths += QFile::decodeName(path.c_str());
        line.command = window;
    }
    return line;
}

} // namespace rowmend
