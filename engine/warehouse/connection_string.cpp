#include "engine/warehouse/connection_string.h"

#include "engine/base/ascii.h"
#include "engine/warehouse/names.h"

#include <QRegularExpression>

#include <array>
#include <odbcinst.h>

namespace rowmend {
namespace {

// The groups are the key, a braced value and a bare value. Text without "=" has only the key.
QRegularExpression pairPattern(const QString& ends)
{
    return QRegularExpression(
        QStringLiteral(R"(([^=%1]+)(?:=[^\S%1]*(?:\{((?:[^}]|\}\})*)\}|([^%1]*)))?)").arg(ends));
}

QList<QRegularExpressionMatch> pairsIn(std::string_view text)
{
    static const QRegularExpression pair = pairPattern(QStringLiteral(";"));
    QList<QRegularExpressionMatch> pairs;
    for (const QRegularExpressionMatch& match : pair.globalMatch(QString::fromStdString(std::string(text)))) {
        if (match.lastCapturedIndex() > 1)
            pairs += match;
    }
    return pairs;
}

bool hasPattern(const std::string& text, const char* pattern)
{
    return QString::fromStdString(text).contains(
        QRegularExpression(QLatin1String(pattern), QRegularExpression::CaseInsensitiveOption));
}

bool isSecret(const std::string& key, const std::string& value)
{
    const bool isSwitch = hasPattern(value, R"(^(|\?|0|1|true|false|yes|no|on|off)$)");
    const bool isSecretKey =
        hasPattern(
            key,
            "pwd|pass(word|wd|code|phrase|$)|secret|token|credential|(api|access|account|priv(ate)?)_?key") &&
        !hasPattern(key, "(file|path|dir|url|uri|endpoint|type|id|class|provider)$");
    const bool isAddressWithPassword =
        key != "uid" && key != "user" && hasPattern(value, R"([^\s/:@]+:(?!//)[^\s@]+@[^\s@])");
    return (isSecretKey && !isSwitch) || isAddressWithPassword ||
           hasPattern(value, R"((password|passwd|pwd)\s*=)");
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
    // Each pair is parsed alone, since a key may occur twice.
    for (const QRegularExpressionMatch& match : pairsIn(text)) {
        for (const auto& [key, value] : parseConnectionString(match.captured().toStdString())) {
            if (isSecret(key, value))
                return key;
        }
    }
    return {};
}

std::string maskedConnectionString(std::string_view text)
{
    QStringList pairs;
    for (const QRegularExpressionMatch& match : pairsIn(text)) {
        const bool isHarmless =
            hasPattern(match.captured(1).trimmed().toStdString(),
                       "^(driver|dsn|server(name)?|host|port|socket|database|db|schema|warehouse|role|"
                       "account|uid|user(name)?|authenticator|priv_key_file|"
                       "ssl(mode|verify|ca)|forcetls|timeout|charset)$");
        pairs += isHarmless ? match.captured() : match.captured(1) + QStringLiteral("=***");
    }
    return pairs.join(u';').toStdString();
}

std::string odbcIniValue(const std::string& section, const char* key, const char* file)
{
    std::array<char, 1024> value{};
    SQLGetPrivateProfileString(section.c_str(), key, "", value.data(), value.size(), file);
    return value.data();
}

std::string withPair(const std::string& text, const std::string& pair)
{
    return text + (trimmed(text).ends_with(';') ? "" : ";") + pair;
}

std::string connectionSetting(const std::string& text, std::initializer_list<const char*> keys)
{
    auto values = parseConnectionString(text);
    for (const char* const key : keys) {
        if (!values[key].empty())
            return values[key];
    }
    for (const char* const key : keys) {
        if (std::string value = values["dsn"].empty() ? "" : odbcIniValue(values["dsn"], key, "odbc.ini");
            !value.empty())
            return value;
    }
    return {};
}

std::string withSecret(const std::string& text, const std::string& secret)
{
    if (secret.empty())
        return text;
    const std::string braced = '{' + enclosed(secret, '}').substr(1);
    for (const QRegularExpressionMatch& match : pairsIn(text)) {
        if ((match.captured(2) + match.captured(3)).trimmed() == u"?")
            return QString::fromStdString(text)
                .replace(match.capturedEnd(1) + 1, match.capturedEnd() - match.capturedEnd(1) - 1,
                         QString::fromStdString(braced))
                .toStdString();
    }
    const std::string login = lowered(connectionSetting(text, {"authenticator"}));
    if (login == "snowflake_jwt")
        return withPair(text, "PRIV_KEY_FILE_PWD=" + braced);
    return withPair(text,
                    (login == "programmatic_access_token" || login == "oauth" ? "TOKEN=" : "PWD=") + braced);
}

QStringList connectionPairs(const QString& text)
{
    QStringList pairs;
    qsizetype end = -1;
    for (const QRegularExpressionMatch& match : pairPattern(QStringLiteral(";\n")).globalMatch(text)) {
        // Text that follows a closing brace directly is still part of that pair.
        const QString start = match.capturedStart() == end ? pairs.takeLast() : QString();
        pairs += (start + match.captured()).trimmed();
        end = match.capturedEnd();
    }
    pairs.removeAll(QString());
    return pairs;
}

} // namespace rowmend
