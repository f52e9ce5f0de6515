#pragma once

#include <string>
#include <vector>

namespace rowmend {

// Holds the [alerts] table of destinations.toml, which never has a secret.
struct AlertSettings {
    std::string smtp;
    std::string user;
    std::string passwordVariable;
    std::string caFile; // It verifies a mail server that the system does not trust.
    std::string from;
    std::vector<std::string> to;
    std::string webhookVariable;
    std::string snowflake;   // This destination sends mail by SYSTEM$SEND_EMAIL.
    std::string integration; // SYSTEM$SEND_EMAIL uses this notification integration.
    bool desktop = false;
    bool usesKeychain = false; // The system keychain holds the mail password.
    std::string typedPassword; // It lets a form test a password before storing it, and is never written.
};

class TomlReader;
// Returns the defaults if the file has no [alerts] table.
AlertSettings alertSettingsIn(const TomlReader& toml);
std::string alertSettingsToml(const AlertSettings& settings);

// `where` starts the error message.
void requireValid(const AlertSettings& settings, const std::string& where);

} // namespace rowmend
