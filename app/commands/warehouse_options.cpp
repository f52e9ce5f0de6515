#include "app/commands/options.h"

#include "engine/base/qt/qt_text.h"

namespace rowmend {
namespace {

void addPlace(CLI::App& command, TableRef& place)
{
    addText(command, "--table", "NAME", "The table", place.table)->required();
    addText(command, "--to", "NAME", "Its destination (default: local)", place.destination);
}

} // namespace

void addRestageOptions(CLI::App& command, RestageCommand& restage)
{
    command.add_option("FILE", restage.push.files,
                       "Files from rowmend rejects; with none, the table's rejected rows as they are");
    command.add_flag("--in-warehouse", restage.inWarehouse,
                     "The files are raw ones of a recipe's feed, to be healed in SQL");
    addPushOptions(command, restage.push);
    command.get_option("--again")->needs("--in-warehouse");
    command.get_option("--replaces")->needs("--in-warehouse");
}

void addRejectsOptions(CLI::App& command, RejectsCommand& rejects)
{
    using Source = ForeignLoad::Source;
    addPlace(command, rejects.place);
    const auto from = [&rejects](Source source) {
        return [&rejects, source](const std::string& name) {
            return !rejects.foreign.emplace(ForeignLoad{source, toQt(name)}).name.isEmpty();
        };
    };
    CLI::Option* const copy = addValue(command, "--query-id", "ID",
                                       "First fetch those of this COPY from Snowflake", from(Source::Copy));
    CLI::Option* const pipe = addValue(command, "--pipe", "NAME",
                                       "First fetch those of this pipe from Snowflake", from(Source::Pipe))
                                  ->excludes(copy);
    CLI::Option* const logged =
        command
            .add_flag_callback(
                "--error-table", [&rejects] { rejects.foreign = {Source::ErrorTable}; },
                "First fetch those in Snowflake's error table")
            ->excludes(copy, pipe);
    addValue(command, "--delimiter", "TEXT|tab", "Of the files that Snowflake loaded (default: detected)",
             [&rejects](const std::string& value) {
                 return !(rejects.delimiter = charactersNamed(value)).empty();
             });
    CLI::Option* const folder =
        addPath(command, "-o,--output", "DIR", "Write them there as files to review", rejects.folder);
    CLI::Option* const headers =
        command
            .add_flag("--header-rows", rejects.headerRows, "Find header rows that are in the table instead")
            ->excludes(copy, pipe, logged, folder);
    command.add_flag("--remove", rejects.removes, "Delete those header rows")->needs(headers);
    command.add_flag("--yes", rejects.confirmed, "Do not ask before deleting");
    command.add_flag("--json", rejects.json, "Print JSON");
}

void addDeliveriesOptions(CLI::App& command, DeliveriesCommand& deliveries)
{
    addPlace(command, deliveries.place);
    addText(command, "--withdraw", "ID", "Delete this delivery's rows, so that its file can be pushed again",
            deliveries.withdrawn);
    command.add_flag("--drop-table", deliveries.dropsTable,
                     "Drop the table if it is then empty and as Rowmend made it");
    command.add_flag("--yes", deliveries.confirmed, "Do not ask before deleting");
    command.add_flag("--json", deliveries.json, "Print JSON");
}

void addQueryOptions(CLI::App& command, QueryCommand& query)
{
    command.add_option("SQL", query.sql, "One SELECT statement, or - to read it from standard input")
        ->required();
    addText(command, "--to", "NAME", "The destination (default: local)", query.destination);
    command.add_flag("--csv", query.csv, "Print the rows as CSV")
        ->excludes(command.add_flag("--json", query.json, "Print the rows as JSON"));
}

void addDestinationCommands(CLI::App& parent, DestinationCommand& destination)
{
    using Action = DestinationCommand::Action;
    const auto add = [&](const char* name, const char* help, Action action) -> CLI::App& {
        CLI::App& added = addAction(parent, name, help, destination.action, action);
        if (action != Action::List)
            addText(added, "NAME", "TEXT", "The destination", destination.name)->required();
        return added;
    };
    add("list", "List the destinations, and the installed ODBC drivers and data sources", Action::List)
        .add_flag("--json", destination.json, "Print the destinations as JSON");
    add("test", "Connect to its warehouse and its stage, and change nothing", Action::Test);
    add("secret", "Read its password, token or passphrase from standard input into the system keychain",
        Action::Secret);
}

} // namespace rowmend
