#include "engine/warehouse/connection_defaults.h"

#include "engine/text/ascii.h"
#include "engine/warehouse/connection_string.h"

#include <QByteArray>

#include <filesystem>

namespace rowmend {
namespace {

bool isLocalHost(const std::string& host)
{
    return host.empty() || host.starts_with('/') || lowered(host) == "localhost" || host == "127.0.0.1" ||
           host == "::1";
}

// Returns what psqlODBC needs, which by itself never uses TLS and ignores PGSSLMODE.
std::string postgresTls(OdbcLogin& login)
{
    const std::string& text = login.connectionString;
    const std::string options = settingIn(text, {"pqopt"});
    if (!settingIn(text, {"sslmode", "ca"}).empty() || contains(options, "sslmode"))
        return {};
    const std::string host = settingIn(text, {"server", "servername"});
    const std::string asked = qgetenv("PGSSLMODE").toStdString();
    if (asked == "require" || asked == "verify-ca" || asked == "verify-full")
        return "SSLMode=" + asked;
    const bool isNamedElsewhere = contains(options, "host") || contains(options, "service") ||
                                  qEnvironmentVariableIsSet("PGHOSTADDR") ||
                                  qEnvironmentVariableIsSet("PGSERVICE");
    login.requiresTls =
        isNamedElsewhere || !isLocalHost(host.empty() ? qgetenv("PGHOST").toStdString() : host);
    return login.requiresTls ? "SSLMode=require" : "SSLMode=prefer";
}

} // namespace

OdbcLogin withSafeDefaults(OdbcLogin login)
{
    const std::string text = login.connectionString;
    const std::string name = settingIn(text, {"driver"});
    const std::string library = name.empty() ? "" : inOdbcFile(name, "Driver", "odbcinst.ini");
    const std::string driver =
        lowered(std::filesystem::path(library.empty() ? name : library).filename().string());
    const bool isRemote = !isLocalHost(settingIn(text, {"server", "servername", "host"}));
    std::string pair;
    if (contains(driver, "psqlodbc")) {
        pair = postgresTls(login);
    } else if (contains(driver, "maodbc") && settingIn(text, {"forcetls"}).empty()) {
        pair = "FORCETLS=1";
        login.requiresTls = isRemote;
    } else if (contains(driver, "myodbc") && settingIn(text, {"sslmode", "ssl-mode"}).empty()) {
        pair = isRemote ? "SSLMODE=REQUIRED" : "SSLMODE=PREFERRED";
    } else if (contains(driver, "sqlite") && settingIn(text, {"timeout"}).empty()) {
        pair = "Timeout=" + std::to_string(std::chrono::milliseconds(login.limits.lock).count());
    }
    // A person has to act on these logins.
    const std::string way = lowered(settingIn(text, {"authenticator"}));
    if ((contains(way, "browser") || contains(way, "mfa") || contains(way, "authorization_code")) &&
        login.limits.login == TimeLimits().login)
        login.limits.login = std::chrono::minutes(3);
    login.connectionString = pair.empty() ? text : withPair(text, pair);
    return login;
}

} // namespace rowmend
