#pragma once

#include "engine/workspace/destinations.h"

namespace rowmend {

// The password, token or key passphrase: from its variable, or else the system keychain. Empty where the
// destination names neither.
std::string secretOf(const Destination& destination, const Workspace& workspace, const Control& control);

// `key` is the setting that names the variable. An error names only that, in case the secret itself was put
// there.
std::string secretInVariable(const std::string& variable, const char* key);

// Stores it in the system keychain, for this workspace alone. An empty one is removed from it.
void storeSecret(const QString& destination, const std::string& secret, const Workspace& workspace,
                 const Control& control);

} // namespace rowmend
