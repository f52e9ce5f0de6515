#include "engine/jobs/open_destination.h"

#include "engine/snowflake/client/errors.h"
#include "engine/snowflake/load/snowflake_session.h"

namespace rowmend {

std::unique_ptr<DestinationSession> openDestination(const Destination& destination,
                                                    const Workspace& workspace,
                                                    DestinationSession::Purpose purpose,
                                                    const Control& control,
                                                    const std::optional<std::string>& secret)
{
    if (destination.isOnSnowflake())
        return std::make_unique<SnowflakeSession>(destination, workspace, purpose, control, secret);
    auto session = std::make_unique<DestinationSession>(destination, workspace, purpose, control, secret);
    if (session->warehouse() != nullptr && isSnowflake(session->warehouse()->sql().connection()))
        throw Error(SnowflakeError::StageOutOfReach, destination.name.toStdString());
    return session;
}

} // namespace rowmend
