#pragma once

#include "engine/workspace/destinations.h"

namespace rowmend {

// Connects, changes nothing, and describes what it reached. `secret` overrides the stored secret.
QString testDestination(const Destination& destination, const Workspace& workspace, const Control& control,
                        const std::optional<std::string>& secret = {});

// `secrets` holds the new secrets by destination name. Secrets that are no longer used leave the keychain.
void saveDestinationsAndSecrets(const std::vector<Destination>& destinations,
                                const std::map<QString, std::string>& secrets, const Workspace& workspace,
                                const Control& control);

} // namespace rowmend
