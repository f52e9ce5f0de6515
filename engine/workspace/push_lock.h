#pragma once

#include "engine/workspace/workspace.h"

namespace rowmend {

// Serializes the pushes to one destination; all Snowflake destinations share one lock. A function takes a
// PushLock to show that it needs the lock held.
class PushLock {
public:
    PushLock(const QString& destination, const Workspace& workspace, const Control& control);

    const Workspace& workspace() const { return m_workspace; }

private:
    const Workspace& m_workspace;
    File m_file;
};

} // namespace rowmend
