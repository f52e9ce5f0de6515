#pragma once

#include "app/commands/command.h"
#include "engine/jobs/snowflake/pipe_job.h"
#include "engine/jobs/watch/watch_job.h"
#include "engine/snowflake/cost.h"
#include "engine/snowflake/setup_scripts.h"

// These subcommands serve feeds that run unattended.
namespace rowmend {

struct WatchCommand {
    enum class Action : std::uint8_t { Run, RunSaved, Save, Forget, List };

    Action action = Action::Run;
    Watch watch;
    WatchRules rules;
    bool once = false;
    bool json = false;
};

struct AlertsCommand {
    QDateTime since;
    bool sends = false;
    bool tests = false;
    bool storesPassword = false;
    bool json = false;
};

struct PipeCommand {
    enum class Action : std::uint8_t { Status, History, Usage, Follow, Pause, Resume, Refresh, Restage };

    Action action = Action::Status;
    PipeRef place;
    std::string file;
    PushCommand push;
    std::chrono::seconds wait{0};
    bool confirmed = false;
};

struct ChannelCommand {
    enum class Action : std::uint8_t {
        Status,
        Resume,
        Reopen,
        LogErrors,
        Errors,
        Reinsert,
        Dismiss,
        Truncate
    };

    Action action = Action::Status;
    TableRef place;
    QString channel;
    std::filesystem::path file;
    std::vector<std::string> ids;
    bool confirmed = false;
    bool json = false;
};

struct CostCommand {
    std::optional<double> gigabytesPerDay;
    std::optional<double> runsPerDay;
    CostRates rates;
    QString destination;
    bool json = false;
};

struct SetupCommand {
    SetupRequest request;
    std::filesystem::path folder;
};

ExitCode run(const WatchCommand& command, const Context& context);
ExitCode run(const AlertsCommand& command, const Context& context);
ExitCode run(const PipeCommand& command, const Context& context);
ExitCode run(const ChannelCommand& command, const Context& context);
ExitCode run(const CostCommand& command, const Context& context);
ExitCode run(const SetupCommand& command, const Context& context);

} // namespace rowmend
