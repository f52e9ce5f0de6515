#pragma once

#include "engine/workspace/alert_settings.h"
#include "engine/workspace/destinations.h"

namespace rowmend {

// Returns the password, token or key passphrase from the destination's variable, or else from the system
// keychain. It is empty if the destination uses neither.
std::string secretOf(const Destination& destination, const Workspace& workspace, const Control& control);

// `key` is the setting that names the variable. Errors show only `key`, in case `variable` is itself a
// secret.
std::string secretInVariable(const std::string& variable, const char* key);

// Stores the secret in the system keychain, for this workspace only. An empty secret deletes the entry.
void storeSecret(const QString& destination, const std::string& secret, const Workspace& workspace,
                 const Control& control);

// The mail password is stored under this name, which no destination can have.
inline constexpr QStringView mailSecretName = u"[alerts]";

// Returns the password from the settings' variable, or else from the system keychain.
std::string mailPasswordOf(const AlertSettings& settings, const Workspace& workspace, const Control& control);

} // namespace rowmend
