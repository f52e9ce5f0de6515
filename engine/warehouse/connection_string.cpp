#include "engine/warehouse/connection_string.h"

#include "engine/text/ascii.h"

#include <QRegularExpression>

#include <array>
#include <filesystem>
#include <odbcinst.h>

namespace rowmend {
namespace {

QRegularExpressionMatchIterator pairsIn(std::string_view text)
{
    static const QRegularExpression pair(QStringLiteral(R"(([^=;]+)=\s*(?:\{((?:[^}]|\}\})*)\}|([^;]*)))"));
    return pair.globalMatch(QString::fromStdString(std::string(text)));
}

bool hasPattern(const std::string& text, const char* pattern)
{
    return QString::fromStdString(text).contains(
        QRegularExpression(QLatin1String(pattern), QRegularExpression::CaseInsensitiveOption));
}

bool isSecret(const std::string& key, const std::string& value)
{
    const bool isSwitch = hasPattern(value, R"(^(|\?|0|1|true|false|yes|no|on|off)$)");
    const bool namesOne =
        hasPattern(
            key,
            "pwd|pass(word|wd|code|phrase|$)|secret|token|credential|(api|access|account|priv(ate)?)_?key") &&
        !hasPattern(key, "(file|path|url|uri|endpoint|type|id)$");
    return (namesOne && !isSwitch) || hasPattern(value, R"([^\s/:@]+:[^\s@]+@[^\s@]|password\s*=)");
}

std::string inOdbcFile(const std::string& section, const char* key, const char* file)
{
    std::array<char, 1024> value{};
    SQLGetPrivateProfileString(section.c_str(), key, "", value.data(), value.size(), file);
    return value.data();
}

std::string withPair(const std::string& text, const std::string& pair)
{
    return text + (trimmed(text).ends_with(';') ? "" : ";") + pair;
}

bool isOwnHost(const std::string& host)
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
    login.requiresTls = isNamedElsewhere || !isOwnHost(host.empty() ? qgetenv("PGHOST").toStdString() : host);
    return login.requiresTls ? "SSLMode=require" : "SSLMode=prefer";
}

} // namespace

std::map<std::string, std::string> parseConnectionString(std::string_view text)
{
    std::map<std::string, std::string> values;
    for (const QRegularExpressionMatch& match : pairsIn(text)) {
        const QString value = match.captured(2).replace(QStringLiteral("}}"), QStringLiteral("}")) +
                              match.captured(3).trimmed();
        values[match.captured(1).trimmed().toLower().toStdString()] = value.toStdString();
    }
    return values;
}

std::string secretKeyIn(std::string_view text)
{
    // Pair by pair, since a key may come twice.
    for (const QRegularExpressionMatch& match : pairsIn(text)) {
        for (const auto& [key, value] : parseConnectionString(match.captured().toStdString())) {
            if (isSecret(key, value))
                return key;
        }
    }
    return {};
}

std::string withHarmlessValuesOnly(std::string_view text)
{
    QStringList pairs;
    for (const QRegularExpressionMatch& match : pairsIn(text)) {
        const bool isHarmless =
            hasPattern(match.captured(1).trimmed().toStdString(),
                       "^(driver|dsn|server(name)?|host|port|socket|database|db|schema|warehouse|role|"
                       "account|uid|user(name)?|"
                       "authenticator|priv_key_file|ssl(mode|verify|ca)|forcetls|timeout|charset)$");
        pairs += isHarmless ? match.captured() : match.captured(1) + QStringLiteral("=***");
    }
    return pairs.join(u';').toStdString();
}

std::string settingIn(const std::string& text, std::initializer_list<const char*> keys)
{
    auto values = parseConnectionString(text);
    for (const char* const key : keys) {
        if (!values[key].empty())
            return values[key];
    }
    for (const char* const key : keys) {
        if (std::string value = values["dsn"].empty() ? "" : inOdbcFile(values["dsn"], key, "odbc.ini");
            !value.empty())
            return value;
    }
    return {};
}

OdbcLogin withSafeDefaults(OdbcLogin login)
{
    const std::string text = login.connectionString;
    const std::string name = settingIn(text, {"driver"});
    const std::string library = name.empty() ? "" : inOdbcFile(name, "Driver", "odbcinst.ini");
    const std::string driver =
        lowered(std::filesystem::path(library.empty() ? name : library).filename().string());
    const bool isElsewhere = !isOwnHost(settingIn(text, {"server", "servername", "host"}));
    std::string pair;
    if (contains(driver, "psqlodbc")) {
        pair = postgresTls(login);
    } else if (contains(driver, "maodbc") && settingIn(text, {"forcetls"}).empty()) {
        pair = "FORCETLS=1";
        login.requiresTls = isElsewhere;
    } else if (contains(driver, "myodbc") && settingIn(text, {"sslmode", "ssl-mode"}).empty()) {
        pair = isElsewhere ? "SSLMODE=REQUIRED" : "SSLMODE=PREFERRED";
    } else if (contains(driver, "sqlite") && settingIn(text, {"timeout"}).empty()) {
        pair = "Timeout=" + std::to_string(std::chrono::milliseconds(login.limits.lock).count());
    }
    // A person has to act on these logins.
    if (hasPattern(settingIn(text, {"authenticator"}), "browser|mfa|authorization_code") &&
        login.limits.login == TimeLimits().login)
        login.limits.login = std::chrono::minutes(3);
    login.connectionString = pair.empty() ? text : withPair(text, pair);
    return login;
}

std::string withSecret(const std::string& text, const std::string& secret)
{
    if (secret.empty())
        return text;
    std::string braced = "{";
    for (const char c : secret)
        braced.append(c == '}' ? 2 : 1, c);
    braced += '}';
    for (const QRegularExpressionMatch& match : pairsIn(text)) {
        if (match.captured(3).trimmed() == u"?")
            return QString::fromStdString(text)
                .replace(match.capturedStart(3), match.capturedLength(3), QString::fromStdString(braced))
                .toStdString();
    }
    const std::string login = lowered(settingIn(text, {"authenticator"}));
    if (login == "snowflake_jwt")
        return withPair(text, "PRIV_KEY_FILE_PWD=" + braced);
    return withPair(text,
                    (login == "programmatic_access_token" || login == "oauth" ? "TOKEN=" : "PWD=") + braced);
}

} // namespace rowmend
