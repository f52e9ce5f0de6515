#include "engine/warehouse/connection_defaults.h"

#include "engine/base/ascii.h"
#include "engine/warehouse/connection_string.h"

#include <filesystem>

namespace rowmend {
namespace {

bool isLocalHost(const std::string& host)
{
    return host.empty() || host.starts_with('/') || lowered(host) == "localhost" || host == "127.0.0.1" ||
           host == "::1";
}

// Returns the TLS setting to add for psqlODBC, which defaults to no TLS and ignores PGSSLMODE.
std::string postgresTls(OdbcLogin& login)
{
    const std::string& text = login.connectionString;
    const std::string options = connectionSetting(text, {"pqopt"});
    if (!connectionSetting(text, {"sslmode", "ca"}).empty() || contains(options, "sslmode"))
        return {};
    const std::string host = connectionSetting(text, {"server", "servername"});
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

// Returns the settings with which the driver fetches rows as they are asked for.
std::vector<const char*> streamingPairs(const std::string& driver)
{
    if (contains(driver, "psqlodbc"))
        return {"UseDeclareFetch=1", "Fetch=1000"};
    if (contains(driver, "maodbc") || contains(driver, "myodbc"))
        return {"NO_CACHE=1"};
    // Without the last two, SQLite's driver cuts a column's name at its last dot.
    if (contains(driver, "sqlite"))
        return {"StepAPI=1", "NoCreat=1", "LongNames=1", "ShortNames=1"};
    return {};
}

} // namespace

OdbcLogin withSafeDefaults(OdbcLogin login)
{
    const std::string text = login.connectionString;
    const std::string name = connectionSetting(text, {"driver"});
    const std::string library = name.empty() ? "" : odbcIniValue(name, "Driver", "odbcinst.ini");
    const std::string driver =
        lowered(std::filesystem::path(library.empty() ? name : library).filename().string());
    const bool isRemote = !isLocalHost(connectionSetting(text, {"server", "servername", "host"}));
    std::string pair;
    if (contains(driver, "psqlodbc")) {
        pair = postgresTls(login);
    } else if (contains(driver, "maodbc") && connectionSetting(text, {"forcetls"}).empty()) {
        pair = "FORCETLS=1";
        login.requiresTls = isRemote;
    } else if (contains(driver, "myodbc") && connectionSetting(text, {"sslmode", "ssl-mode"}).empty()) {
        pair = isRemote ? "SSLMODE=REQUIRED" : "SSLMODE=PREFERRED";
    } else if (contains(driver, "sqlite") && connectionSetting(text, {"timeout"}).empty()) {
        pair = "Timeout=" + std::to_string(std::chrono::milliseconds(login.limits.lock).count());
    }
    // These logins wait for a person, so they get more time.
    const std::string authenticator = lowered(connectionSetting(text, {"authenticator"}));
    if ((contains(authenticator, "browser") || contains(authenticator, "mfa") ||
         contains(authenticator, "authorization_code")) &&
        login.limits.login == TimeLimits().login)
        login.limits.login = std::chrono::minutes(3);
    login.connectionString = pair.empty() ? text : withPair(text, pair);
    for (const char* const streaming :
         login.streamsRows ? streamingPairs(driver) : std::vector<const char*>())
        login.connectionString = withPair(login.connectionString, streaming);
    return login;
}

} // namespace rowmend
