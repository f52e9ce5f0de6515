#include "engine/jobs/destinations_job.h"

#include "engine/jobs/open_destination.h"
#include "engine/workspace/secrets.h"

namespace rowmend {

QString testDestination(const Destination& destination, const Workspace& workspace, const Control& control,
                        const std::optional<std::string>& secret)
{
    return openDestination(destination, workspace, DestinationSession::Read, control, secret)
        ->test()
        .join(u' ');
}

void saveDestinationsAndSecrets(const std::vector<Destination>& destinations,
                                const std::map<QString, std::string>& secrets, const Workspace& workspace,
                                const Control& control)
{
    const std::vector<Destination> before = loadDestinations(workspace);
    for (const auto& [name, secret] : secrets)
        storeSecret(name, secret, workspace, control);
    saveDestinations(workspace, destinations);
    for (const Destination& old : before) {
        const auto now = std::ranges::find(destinations, old.name, &Destination::name);
        if (old.usesKeychain && (now == destinations.end() || !now->usesKeychain))
            storeSecret(old.name, {}, workspace, control);
    }
}

} // namespace rowmend
