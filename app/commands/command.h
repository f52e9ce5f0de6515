#pragma once

#include "engine/jobs/audit/audit_job.h"
#include "engine/jobs/inspect_job.h"
#include "engine/jobs/loads/loads_job.h"
#include "engine/jobs/push/push_job.h"
#include "engine/jobs/save/heal_job.h"
#include "engine/jobs/snowflake/foreign_rejects_job.h"

#include <QDateTime>

// Each subcommand has one file and one overload of run(), which returns the process's exit code.
namespace rowmend {

enum ExitCode : std::uint8_t { Success = 0, HeldBack = 1, WrongUsage = 2, Failure = 3 };

struct InspectCommand {
    std::string file;
    bool json = false;
    bool allDecisions = false;
    PushOptions options;
};

struct ColumnsCommand {
    std::string file;
    bool json = false;
    PushOptions options;
};

struct HealCommand {
    std::vector<std::string> files;
    HealTargets targets;
    PushOptions options;
};

struct PushCommand {
    std::vector<std::string> files;
    PushOptions options;
    bool json = false;
    bool showsSql = false;
};

struct AuditCommand {
    bool json = false;
    bool csv = false;
    AuditFilter filter;
    QString sharedLog;
    std::filesystem::path report;
};

struct QueryCommand {
    std::string sql;
    QString destination = builtInDestination.toString();
    bool csv = false;
    bool json = false;
};

struct StatusCommand {
    QString dismissed;
    bool json = false;
};

struct ReportCommand {
    std::string file;
    std::filesystem::path output;
};

struct RecipeCommand {
    enum class Action : std::uint8_t { List, Show, Save, Remove };

    Action action = Action::List;
    std::string name;
    std::string file;
    std::vector<std::string> patterns;
    PushOptions push;
    bool json = false;
    bool force = false;
};

struct RestageCommand {
    PushCommand push;
    bool inWarehouse = false;
};

struct RejectsCommand {
    TableRef place{.destination = builtInDestination.toString()};
    std::optional<ForeignLoad> foreign;
    std::string delimiter;
    std::filesystem::path folder;
    bool headerRows = false;
    bool removes = false;
    bool confirmed = false;
    bool json = false;
};

struct DeliveriesCommand {
    TableRef place{.destination = builtInDestination.toString()};
    QString withdrawn;
    bool dropsTable = false;
    bool confirmed = false;
    bool json = false;
};

struct DestinationCommand {
    enum class Action : std::uint8_t { List, Test, Secret };

    Action action = Action::List;
    QString name;
    bool json = false;
};

struct Context {
    Workspace workspace;
    ReadRequest reading;
    Control control;
};

ExitCode run(const InspectCommand& command, const Context& context);
ExitCode run(const ColumnsCommand& command, const Context& context);
ExitCode run(const HealCommand& command, const Context& context);
ExitCode run(const PushCommand& command, const Context& context);
ExitCode run(const AuditCommand& command, const Context& context);
ExitCode run(const QueryCommand& command, const Context& context);
ExitCode run(const StatusCommand& command, const Context& context);
ExitCode run(const ReportCommand& command, const Context& context);
ExitCode run(const RecipeCommand& command, const Context& context);
ExitCode run(const RestageCommand& command, const Context& context);
ExitCode run(const RejectsCommand& command, const Context& context);
ExitCode run(const DeliveriesCommand& command, const Context& context);
ExitCode run(const DestinationCommand& command, const Context& context);

// Pushes each file with `pushOne`, reports each run and raises its alerts. Returns the worst exit code.
ExitCode runEach(const PushCommand& command, const Context& context,
                 const std::function<Run(const std::string&)>& pushOne);
// Reports the run on standard error, and returns its exit code.
ExitCode tellRun(const Run& run);
// Reports the runs of a pipe or a channel, sends pending alerts, and returns the worst exit code.
ExitCode concludeFollowing(const std::vector<Run>& runs, bool json, const Context& context);

} // namespace rowmend
