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

std::optional<std::int64_t> positiveNumber(std::string_view text, int base = 10)
{
    std::int64_t number = 0;
    const bool whole = std::from_chars(text.data(), text.data() + text.size(), number, base).ptr ==
                       text.data() + text.size();
    return whole && number > 0 ? std::optional(number) : std::nullopt;
}

// Characters that are awkward to type have names.
std::string characters(const std::string& text)
{
    static const std::map<std::string, std::string> names{
        {"tab", "\t"}, {"\\t", "\t"},  {"comma", ","}, {"semicolon", ";"},
        {"pipe", "|"}, {"space", " "}, {"none", ""},   {"backslash", "\\"}};
    if (const auto named = names.find(lowered(text)); named != names.end())
        return named->second;
    const auto code = text.size() == 4 && (text.starts_with("\\x") || text.starts_with("0x"))
                          ? positiveNumber(text.substr(2), 16)
                          : std::nullopt;
    return code && *code < 0x80 ? std::string(1, static_cast<char>(*code)) : text;
}

bool takeCharacter(const std::string& value, std::optional<char>& into)
{
    const std::string text = characters(value);
    into = text[0];
    return text.size() <= 1 && isAscii(text[0]) && !isLineEnd(text[0]);
}

std::string kindList()
{
    std::string list;
    for (const std::string_view name : kindNames)
        list.append(list.empty() ? "" : ", ").append(name);
    return list;
}

void addReadOptions(CLI::App& command, ReadOptions& options)
{
    DialectChoices& dialect = options.heal.dialect;
    const auto add = [&](auto&&... arguments) { return addValue(command, arguments...)->group("Reading"); };
    add("--delimiter", "TEXT|tab|\\xNN", "What separates the fields", [&](const std::string& value) {
        dialect.delimiter = characters(value);
        return !value.empty() && std::ranges::none_of(*dialect.delimiter, isLineEnd);
    });
    add("--quote", "CHAR|none", "The quote character",
        [&](const std::string& value) { return takeCharacter(value, dialect.quote); });
    add("--escape", "CHAR|none", "The escape character",
        [&](const std::string& value) { return takeCharacter(value, dialect.escape); });
    add("--encoding", "ENCODING", "Such as UTF-8, windows-1252 or Shift_JIS",
        [&](const std::string& value) { return Decoder::knows(options.open.encoding = value); });
    add("--header", "LINE|none", "The line of the column names", [&](const std::string& value) {
        dialect.headerLine = value == "none" ? 0 : positiveNumber(value);
        return dialect.headerLine.has_value();
    });
    add("--columns", "1..100000", "The number of columns", [&](const std::string& value) {
        dialect.columns = positiveNumber(value);
        return dialect.columns && *dialect.columns <= maxColumns;
    });
    add("--member", "NAME", "The file to read from a zip archive",
        [&](const std::string& value) { return !(options.open.member = value).empty(); });
    add("--line-breaks", "space|keep", "What a bare line break in a value becomes (default: space)",
        [&](const std::string& value) {
            options.heal.keepLineBreaks = value == "keep";
            return value == "keep" || value == "space";
        });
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
                 return takeCharacter(value, heal.targets.delimiter) && heal.targets.delimiter != '\0' &&
                        heal.targets.delimiter != '"';
             });
    command.add_flag("--all-decisions", heal.targets.allDecisions,
                     "Report every decision, not only the first 1,000");
}

void addPushOptions(CLI::App& command, PushCommand& push)
{
    PushOptions& options = push.options;
    command.add_option("FILE", push.files, "The files to push, or - for standard input")->required();
    addValue(command, "--to", "local", "The destination",
             [](const std::string& value) { return value == "local"; });
    addValue(command, "--table", "NAME", "The table (default: the file's stem less its dates and numbers)",
             [&](const std::string& value) { return !(options.table = toQt(value)).isEmpty(); });
    addValue(command, "--on-error", "continue|skip_file|skip_file_N|skip_file_N%|abort_statement",
             "When held-back records stop a file (default: skip_file_5%)", [&](const std::string& value) {
                 const auto policy = ErrorPolicy::parse(value);
                 options.onError = policy.value_or(ErrorPolicy());
                 return policy.has_value();
             });
    addValue(command, "--mode", "append|replace", "replace swaps the table's whole contents",
             [&](const std::string& value) {
                 options.mode = value == "replace" ? LoadMode::Replace : LoadMode::Append;
                 return value == "replace" || value == "append";
             });
    addValue(command, "--resent", "replace|append|skip",
             "For new content under a name that was delivered before", [&](const std::string& value) {
                 static const std::map<std::string, Resent> choices{
                     {"replace", Resent::Replace}, {"append", Resent::Append}, {"skip", Resent::Skip}};
                 options.resent = choices.contains(value) ? choices.at(value) : Resent::Ask;
                 return options.resent != Resent::Ask;
             });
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

void requireSense(const CommandLine& line, const std::vector<std::string>& paths, bool hasSubcommand)
{
    if (hasSubcommand && !paths.empty())
        throw CLI::ExtrasError(paths);
    // A bare word that names no file is more likely a mistyped subcommand.
    if (!paths.empty() && paths.front().find_first_of("./") == std::string::npos && !stampOf(paths.front()))
        throw CLI::ValidationError("'" + paths.front() + "' is neither a subcommand nor a file");
    const DialectChoices& dialect = line.reading.heal.dialect;
    for (const std::optional<char>& mark : {dialect.quote, dialect.escape}) {
        if (mark && dialect.delimiter && contains(*dialect.delimiter, *mark))
            throw CLI::ValidationError("the delimiter must differ from the quote and escape characters");
    }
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
        if (!std::is_same_v<decltype(command), AuditCommand&>)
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
