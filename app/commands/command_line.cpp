#include "app/commands/command_line.h"

#include "app/commands/options.h"
#include "engine/base/ascii.h"
#include "engine/text/lines.h"
#include "widgets/audit/report_file.h"

#include <QFile>

namespace rowmend {
namespace {

void addInspectOptions(CLI::App& command, InspectCommand& inspect)
{
    command.add_option("FILE", inspect.file, "The file to inspect, or - for standard input")->required();
    command.add_flag("--json", inspect.json, "Print the report as JSON");
    command.add_flag("--all-decisions", inspect.allDecisions, "List every decision");
    addTypeOptions(command, inspect.options);
}

void addColumnsOptions(CLI::App& command, ColumnsCommand& columns)
{
    command.add_option("FILE", columns.file, "The file, or - for standard input")->required();
    command.add_flag("--json", columns.json, "Print the columns as JSON");
    addLocaleOption(command, columns.options);
}

void addReportOptions(CLI::App& command, ReportCommand& report)
{
    command.add_option("FILE", report.file, "The file to report on, or - for standard input")->required();
    addPath(command, "-o,--output", "OUT.html", "The page, or - for standard output", report.output)
        ->required();
}

void addPushFiles(CLI::App& command, PushCommand& push)
{
    command.add_option("FILE", push.files, "The files to push, s3://bucket/key, or - for standard input")
        ->required();
    addPushOptions(command, push);
}

void addHealOptions(CLI::App& command, HealCommand& heal)
{
    command
        .add_option("FILE", heal.files,
                    "The file to heal, or - for standard input; several are combined by column name")
        ->required();
    addPath(command, "-o,--output", "OUT",
            "The healed file; OUT.gz is compressed, OUT.xlsx is a workbook, - is standard output",
            heal.targets.output)
        ->required();
    addPath(command, "--report", "FILE", "Write what inspect --json prints", heal.targets.report);
    addPath(command, "--quarantine", "FILE", "For the held-back records (default: OUT.quarantine.jsonl)",
            heal.targets.quarantine);
    addValue(command, "--out-delimiter", "CHAR|tab", "The output's delimiter (default: the source's)",
             [&](const std::string& value) {
                 const std::string text = charactersNamed(value);
                 heal.targets.delimiter = text[0];
                 return text.size() == 1 && isAscii(text[0]) && !isLineEnd(text[0]) && text[0] != '"';
             });
    command.add_flag("--all-decisions", heal.targets.allDecisions,
                     "Report every decision, not only the first 1,000");
    addTypeOptions(command, heal.options);
}

void addAuditOptions(CLI::App& command, AuditCommand& audit)
{
    CLI::Option* const json = command.add_flag("--json", audit.json, "Print the runs as JSON");
    CLI::Option* const csv = command.add_flag("--csv", audit.csv, "Print the runs as CSV")->excludes(json);
    addValue(command, "--report", "OUT.pdf|OUT.html",
             "Write one page with totals, charts, feeds and problems",
             [&](const std::string& value) { return reportFormatOf(audit.report = value).has_value(); })
        ->excludes(json, csv);
    AuditFilter& filter = audit.filter;
    addTime(command, "--since", "Only runs from then on (UTC unless an offset is given)", filter.since);
    addTime(command, "--until", "Only runs before then", filter.until);
    addText(command, "--feed", "NAME", "Only runs of this recipe, or without one of this table", filter.feed);
    addText(command, "--to", "NAME", "Only runs to this destination", filter.destination);
    addValue(command, "--status", "loaded|failed|…", "Only runs that ended so",
             [&](const std::string& value) {
                 const auto* const named = std::ranges::find(runStatusNames, value);
                 filter.status = static_cast<RunStatus>(named - runStatusNames.begin());
                 return named != runStatusNames.end();
             });
    addText(command, "--shared", "DESTINATION", "Everyone's runs, from that destination's pipeline_audit_log",
            audit.sharedLog);
}

void addStatusOptions(CLI::App& command, StatusCommand& status)
{
    command.add_flag("--json", status.json, "Print the items as JSON");
    addText(command, "--dismiss", "ID", "First take this item off the list", status.dismissed);
}

void addRecipeCommands(CLI::App& parent, RecipeCommand& recipe)
{
    using Action = RecipeCommand::Action;
    const auto add = [&](const char* name, const char* help, Action action) -> CLI::App& {
        CLI::App& added = addAction(parent, name, help, recipe.action, action);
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
    addRecipePushOptions(saving, recipe.push);
}

void validateCommandLine(const CommandLine& line, const std::vector<std::string>& paths, bool hasSubcommand)
{
    if (hasSubcommand && !paths.empty())
        throw CLI::ExtrasError(paths);
    // A bare word that names no file is more likely a mistyped subcommand.
    if (!paths.empty() && paths.front().find_first_of("./") == std::string::npos &&
        !stampOfSource(paths.front()))
        throw CLI::ValidationError("'" + paths.front() + "' is neither a subcommand nor a file");
    if (!marksAreDistinct(line.reading.options.heal.dialect))
        throw CLI::ValidationError("the delimiter must differ from the quote and escape characters");
}

} // namespace

CommandLine parseCommandLine(int argc, const char* const* argv)
{
    CommandLine line;
    std::vector<std::string> paths;
    CLI::App app("Rowmend heals delimited files, workbooks and reports that will not load. Without a "
                 "subcommand it opens its window.",
                 "rowmend");
    app.set_version_flag("--version", "rowmend " ROWMEND_VERSION);
    app.add_option("PATH", paths, "Files or folders to open in the window");
    app.require_subcommand(0, 1);
    // The build generates the manual page with this hidden flag.
    app.add_flag_callback("--help-man", [&app] { throw CLI::CallForVersion(manualPage(app), 0); })->group("");
    const auto addWorkspace = [&](CLI::App& command) {
        addValue(command, "--workspace", "DIR",
                 "Where decisions, runs and the built-in warehouse are kept (default: ROWMEND_WORKSPACE, or "
                 "your data folder)",
                 [&](const std::string& value) {
                     return !(line.workspace = QFile::decodeName(value.c_str())).isEmpty();
                 });
    };
    addWorkspace(app);
    // `addOptions` binds the options to a Command, which is run if the user names this subcommand.
    const auto add = [&]<typename Command>(const char* name, const char* help,
                                           void (*addOptions)(CLI::App&, Command&)) -> CLI::App& {
        const auto command = std::make_shared<Command>();
        CLI::App& added = *app.add_subcommand(name, help);
        added.final_callback([&line, command] { line.command = *command; });
        addOptions(added, *command);
        addWorkspace(added);
        return added;
    };
    for (CLI::App* const reader :
         {&add("inspect", "Say what is broken and what would be done; writes nothing", addInspectOptions),
          &add("columns", "List the columns with the types and formats that --typed would use",
               addColumnsOptions),
          &add("heal", "Write the healed file, and the held-back records beside it", addHealOptions),
          &add("report", "Write an HTML page for whoever produced the file", addReportOptions),
          &add("push", "Stage the healed records and load them into the warehouse, each once", addPushFiles),
          &add("watch", "Push the files that arrive in a folder or below an S3 prefix", addWatchOptions),
          &add("restage", "Load rejected rows again, or heal files inside the warehouse", addRestageOptions),
          add("recipe", "List, show, save and remove recipes", addRecipeCommands).get_subcommand("save")})
        addReadOptions(*reader, line.reading);
    add("rejects", "List and fetch the rows that a warehouse rejected", addRejectsOptions);
    add("deliveries", "List what a table has had, or withdraw a delivery", addDeliveriesOptions);
    add("destination", "List and test destinations", addDestinationCommands);
    add("pipe", "Look after a Snowpipe and its files", addPipeCommands);
    add("channel", "Look after Snowpipe Streaming's channels and a table's error table", addChannelCommands);
    add("sql", "Write SQL for Snowflake", addSqlCommands);
    add("cost", "Compare the credits of Snowpipe and of a scheduled COPY", addCostOptions);
    add("alerts", "List, send and test alerts", addAlertsOptions);
    add("query", "Run a read-only SQL query in a destination's warehouse", addQueryOptions);
    add("status", "List all that waits for a person; exits with 1 while there is any", addStatusOptions);
    add("audit", "List the runs, or write a report on them", addAuditOptions);

    try {
        app.parse(argc, argv);
        validateCommandLine(line, paths, !app.get_subcommands().empty());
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
