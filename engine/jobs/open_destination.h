#pragma once

#include "engine/delivery/destination_session.h"

namespace rowmend {

// Picks the session, and with it the Loader, that serves the destination.
std::unique_ptr<DestinationSession> openDestination(const Destination& destination,
                                                    const Workspace& workspace,
                                                    DestinationSession::Purpose purpose,
                                                    const Control& control,
                                                    const std::optional<std::string>& secret = {});

inline std::unique_ptr<DestinationSession> openDestination(const QString& name, const Workspace& workspace,
                                                           DestinationSession::Purpose purpose,
                                                           const Control& control)
{
    return openDestination(loadDestination(workspace, name), workspace, purpose, control);
}

} // namespace rowmend
