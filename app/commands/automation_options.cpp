#include "app/commands/options.h"

#include "engine/base/qt/qt_text.h"
#include "engine/jobs/watch/listing.h"

namespace rowmend {
namespace {

CLI::Option* addDuration(CLI::App& command, const char* name, const char* help, std::chrono::seconds& into,
                         int least = 0)
{
    return addValue(command, name, "N[s|m|h]", help, [&into, least](const std::string& value) {
        into = durationNamed(value).value_or(std::chrono::seconds(-1));
        return into.count() >= least;
    });
}

template <typename Number>
void addAmount(CLI::App& command, const char* name, const char* help, Number& into, bool allowsZero = true)
{
    addValue(command, name, allowsZero ? "N>=0" : "N>0", help, [&into, allowsZero](const std::string& value) {
        constexpr double most = 1e12;
        bool isNumber = false;
        const double amount = toQt(value).toDouble(&isNumber);
        into = amount;
        return isNumber && amount < most && (allowsZero ? amount >= 0 : amount > 1 / most);
    });
}

} // namespace

void addWatchOptions(CLI::App& command, WatchCommand& watch)
{
    using Action = WatchCommand::Action;
    CLI::Option* const place = addValue(command, "PLACE", "DIR|s3://BUCKET/PREFIX", "Where the files arrive",
                                        [&watch](const std::string& value) {
                                            watch.watch.place = placeNamed(QFile::decodeName(value.c_str()));
                                            return !value.empty();
                                        });
    addRecipePushOptions(command, watch.watch.push);
    addPushPermissions(command, watch.watch.push);
    CLI::Option* const once = command.add_flag("--once", watch.once, "Look once, and exit");
    CLI::Option* const cron =
        addValue(command, "--cron", "\"MIN HOUR DAY MONTH WEEKDAY [ZONE]\"", "Look only at these times",
                 [&watch](const std::string& value) {
                     return (watch.watch.schedule = Schedule::parse(toQt(value))).has_value();
                 })
            ->excludes(once);
    addValue(command, "--time-zone,--tz", "AREA/CITY", "The zone of --cron (default: this machine's)",
             [&watch](const std::string& value) {
                 auto& schedule = watch.watch.schedule;
                 return !schedule ||
                        (schedule = Schedule::parse(schedule->words() + u' ' + toQt(value))).has_value();
             })
        ->needs(cron);
    addDuration(command, "--interval", "The time between two looks (default: 10s)", watch.rules.interval, 1)
        ->excludes(once, cron);
    addDuration(command, "--settle", "How long a file must have been left alone (default: 5s)",
                watch.rules.settle);
    command.add_flag("--json", watch.json,
                     "Print the runs as JSON: an array with --once, else an object on each line");
    const auto addActionFlag = [&](const char* name, const char* help, Action action) {
        return command.add_flag_callback(name, [&watch, action] { watch.action = action; }, help);
    };
    CLI::Option* const save =
        addActionFlag("--save", "Add it to the saved watches, which the window looks after too, and exit",
                      Action::Save)
            ->needs(place)
            ->excludes(once);
    addActionFlag("--forget", "Take it off the saved watches", Action::Forget)
        ->needs(place)
        ->excludes(save, once);
    CLI::Option* const saved =
        addActionFlag("--saved", "Look after all the saved watches", Action::RunSaved)->excludes(place, cron);
    for (const char* const own :
         {"--to", "--table", "--on-error", "--mode", "--resent", "--accept-drift", "--allow-incomplete"})
        saved->excludes(own);
    addActionFlag("--list", "List the saved watches", Action::List)->excludes(place, saved, once);
    command.parse_complete_callback([&command, &watch] {
        if (watch.action == Action::Run && watch.watch.place.isEmpty())
            throw CLI::RequiredError("PLACE or --saved");
        for (const CLI::Option* const option : command.get_options()) {
            const bool isKept = option->get_group() != "Reading" && option->get_name() != "--settle" &&
                                option->get_name() != "--interval";
            if (watch.action == Action::Save && option->count() > 0 && !isKept)
                throw CLI::ExcludesError("--save", option->get_name());
        }
    });
}

void addAlertsOptions(CLI::App& command, AlertsCommand& alerts)
{
    addTime(command, "--since", "Only alerts from then on (UTC unless an offset is given)", alerts.since);
    CLI::Option* const json = command.add_flag("--json", alerts.json, "Print them as JSON");
    CLI::Option* const send =
        command.add_flag("--send", alerts.sends, "First send those that have not gone yet");
    command.add_flag("--test", alerts.tests, "Send a test message in each way that is set up")
        ->excludes(json, send);
    command
        .add_flag("--secret", alerts.storesPassword,
                  "Read the mail password from standard input into the system keychain")
        ->excludes(json, send, "--test");
}

void addPipeCommands(CLI::App& parent, PipeCommand& pipe)
{
    using Action = PipeCommand::Action;
    const auto add = [&](const char* name, const char* help, Action action) -> CLI::App& {
        CLI::App& added = addAction(parent, name, help, pipe.action, action);
        addText(added, "--to", "NAME", "The destination", pipe.place.place.destination)->required();
        addText(added, "--table", "NAME", "The pipe's table (default: the one that it loads)",
                pipe.place.place.table);
        addText(added, "--pipe", "DB.SCHEMA.PIPE", "The pipe (default: the destination's)", pipe.place.pipe);
        if (action < Action::Pause || action == Action::Restage)
            added.add_flag("--json", pipe.push.json, "Print JSON");
        return added;
    };
    add("status", "Show its state, and the files that need a person or are queued", Action::Status);
    add("history", "List its files of the last 14 days, the skipped ones first", Action::History);
    add("usage", "List its credits, bytes and files by day", Action::Usage);
    addDuration(
        add("follow", "Ask how the queued deliveries have ended, and correct their runs", Action::Follow),
        "--wait", "Keep asking for up to this long", pipe.wait);
    add("pause", "Pause it", Action::Pause);
    add("resume", "Resume it", Action::Resume);
    add("refresh", "Queue the files of the last 7 days that it has not seen", Action::Refresh);
    CLI::App& restage =
        add("restage", "Heal a skipped or ignored file, and deliver it under a new name", Action::Restage);
    restage.add_option("FILE", pipe.file, "As rowmend pipe status names it")->required();
    addValue(restage, "--on-error", "POLICY", "As for push", [&pipe](const std::string& value) {
        return (pipe.push.options.onError = ErrorPolicy::parse(value)).has_value();
    });
    restage.add_flag("--yes", pipe.confirmed, "Do not ask, even where its earlier form has loaded rows");
}

void addChannelCommands(CLI::App& parent, ChannelCommand& channel)
{
    using Action = ChannelCommand::Action;
    const auto add = [&](const char* name, const char* help, Action action) -> CLI::App& {
        CLI::App& added = addAction(parent, name, help, channel.action, action);
        addText(added, "--to", "NAME", "The destination", channel.place.destination)->required();
        addText(added, "--table", "NAME", "The table", channel.place.table)->required();
        if (action == Action::Status || action == Action::Resume || action == Action::Errors)
            added.add_flag("--json", channel.json, "Print JSON");
        else if (action != Action::Reinsert)
            added.add_flag("--yes", channel.confirmed, "Do not ask first");
        return added;
    };
    addText(add("status", "Show the table's channels, and how to recover them", Action::Status), "--channel",
            "NAME", "Someone else's too", channel.channel);
    add("resume", "Finish the deliveries that were cut off, from their last committed offsets",
        Action::Resume);
    addText(add("reopen", "Reopen someone else's channel", Action::Reopen), "--channel", "NAME",
            "The channel", channel.channel)
        ->required();
    add("log-errors", "Turn ERROR_LOGGING on for the table", Action::LogErrors);
    addPath(add("errors", "List the error table's open rows by code and message", Action::Errors),
            "-o,--output", "FILE", "Write them, each with its nearest valid row, as a file to edit",
            channel.file);
    add("reinsert", "Reinsert the rows of that file, each once", Action::Reinsert)
        .add_option("FILE", channel.file, "From rowmend channel errors -o")
        ->required();
    add("dismiss", "Count rows of the error table as dealt with", Action::Dismiss)
        .add_option("ID", channel.ids, "Their ids")
        ->required();
    add("truncate", "Empty the error table once every row is dealt with, and keep a copy", Action::Truncate);
}

void addCostOptions(CLI::App& command, CostCommand& cost)
{
    addAmount(command, "--gb-per-day", "Uncompressed (default: from the audit's last 30 days)",
              cost.gigabytesPerDay);
    addAmount(command, "--runs-per-day", "Of the scheduled COPY (default: from the audit)", cost.runsPerDay);
    addAmount(command, "--run-seconds", "How long a COPY runs (default: 10)", cost.rates.runSeconds);
    addAmount(command, "--auto-suspend-seconds,--auto-suspend",
              "How long its warehouse then stays up (default: 60)", cost.rates.suspendSeconds);
    addAmount(command, "--credits-per-hour", "Of that warehouse (default: 1)", cost.rates.creditsPerHour);
    addAmount(command, "--credits-per-gb", "Of Snowpipe (default: 0.0037)", cost.rates.creditsPerGigabyte,
              false);
    addText(command, "--to", "NAME", "Count only the audit's deliveries to this destination",
            cost.destination);
    command.add_flag("--json", cost.json, "Print JSON");
}

void addSqlCommands(CLI::App& parent, SetupCommand& setup)
{
    parent.require_subcommand(1);
    CLI::App& command =
        *parent
             .add_subcommand("setup",
                             "Write the scripts that set a feed up in Snowflake; connects to nothing")
             ->fallthrough();
    SetupRequest& request = setup.request;
    addText(command, "--recipe", "NAME", "The feed's recipe", request.recipe)->required();
    addText(command, "--to", "NAME", "The destination (default: the recipe's)", request.destination);
    addText(command, "--table", "NAME", "The table (default: the recipe's)", request.table);
    addPath(command, "-o,--output", "DIR", "Write a file for each (default: all to standard output)",
            setup.folder);
    addText(command, "--role-arn", "ARN", "The AWS role that Snowflake assumes", request.roleArn);
    addText(command, "--inbox", "s3://BUCKET/PREFIX",
            "Where raw files arrive for the tasks (default: beside the stage)", request.inbox);
    addText(command, "--warehouse", "NAME", "For the tasks (default: the connection's, or serverless)",
            request.warehouse);
    addValue(command, "--cron", "\"MIN HOUR DAY MONTH WEEKDAY [ZONE]\"",
             "When the inbox is refreshed (default: every 5 minutes)", [&request](const std::string& value) {
                 return Schedule::parse(request.schedule = toQt(value)) && !value.starts_with('@');
             });
    command.add_flag("--auto-ingest", request.autoIngests,
                     "Let the bucket notify the pipe, although there is a key pair");
}

} // namespace rowmend
