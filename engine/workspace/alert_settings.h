#pragma once

#include <string>
#include <vector>

namespace rowmend {

// Where alerts go: [alerts] in destinations.toml. It never holds a secret.
struct AlertSettings {
    std::string smtp;
    std::string user;
    std::string passwordVariable;
    std::string caFile; // For a mail server whose certificate the system does not trust.
    std::string from;
    std::vector<std::string> to;
    std::string webhookVariable;
    std::string snowflake;   // The destination that mails by SYSTEM$SEND_EMAIL,
    std::string integration; // through this notification integration.
    bool desktop = false;
};

class TomlReader;
// The defaults where the file has no such table.
AlertSettings alertSettingsIn(const TomlReader& toml);
std::string alertSettingsToml(const AlertSettings& settings);

// `where` starts the error's sentence.
void requireValid(const AlertSettings& settings, const std::string& where);

} // namespace rowmend
