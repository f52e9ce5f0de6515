#include "engine/jobs/audit/shared_log_job.h"

#include "engine/base/qt/messages.h"
#include "engine/delivery/shared_log.h"
#include "engine/jobs/open_destination.h"
#include "engine/workspace/run_store.h"

namespace rowmend {
namespace {

bool keepsSharedLog(const QString& destination, const Workspace& workspace)
{
    try {
        return loadDestination(workspace, destination).keepsAuditLog;
    } catch (const Error&) {
        return false; // The run has already reported this error.
    }
}

} // namespace

QString updateSharedLog(const QString& destination, const Workspace& workspace, const Control& control)
{
    if (!keepsSharedLog(destination, workspace))
        return {};
    QString cause;
    try {
        const std::vector<Run> runs = loadUnloggedRuns(workspace, destination);
        const auto session = openDestination(destination, workspace, DestinationSession::Write, control);
        writeSharedLog(session->requireWarehouse().sql(), runs);
        markLogged(workspace, runs);
        return {};
    } catch (const std::exception&) {
        cause = control.stop.stop_requested() ? QString() : failureText();
    }
    return Messages::tr("pipeline_audit_log was not updated, and will be with the next push. %1")
        .arg(cause)
        .trimmed();
}

std::vector<Run> readSharedLog(const QString& destination, const Workspace& workspace, const Control& control)
{
    const auto session = openDestination(destination, workspace, DestinationSession::Read, control);
    return runsInSharedLog(session->requireWarehouse().sql(), destination);
}

} // namespace rowmend
