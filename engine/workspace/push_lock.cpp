#include "engine/workspace/push_lock.h"

#include "engine/base/fingerprint.h"
#include "engine/workspace/destinations.h"

namespace rowmend {
namespace {

std::string pushLockKey(const QString& destination, const Workspace& workspace)
{
    try {
        // Destinations of one Snowflake account share pending ingests, and only a login reveals the account.
        return loadDestination(workspace, destination).isOnSnowflake() ? "" : destination.toStdString();
    } catch (const Error&) {
        return destination.toStdString(); // The error is reported when the push connects.
    }
}

} // namespace

PushLock::PushLock(const QString& destination, const Workspace& workspace, const Control& control)
    : m_workspace(workspace),
      m_file(workspace.lock("push-" + digestOfAll({pushLockKey(destination, workspace)}, 12), control))
{
}

} // namespace rowmend
