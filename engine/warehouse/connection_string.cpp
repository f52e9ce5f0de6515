#include "engine/warehouse/connection_string.h"

#include "engine/text/ascii.h"

#include <QRegularExpression>

#include <array>
#include <odbcinst.h>

namespace rowmend {

std::map<std::string, std::string> parseConnectionString(std::string_view text)
{
    static const QRegularExpression pair(QStringLiteral(R"(([^=;]+)=\s*(?:\{((?:[^}]|\}\})*)\}|([^;]*)))"));
    std::map<std::string, std::string> values;
    for (const QRegularExpressionMatch& match : pair.globalMatch(QString::fromStdString(std::string(text)))) {
        const QString value = match.captured(2).replace(QStringLiteral("}}"), QStringLiteral("}")) +
                              match.captured(3).trimmed();
        values[match.captured(1).trimmed().toLower().toStdString()] = value.toStdString();
    }
    return values;
}

std::string secretKeyIn(std::string_view text)
{
    for (const auto& [key, value] : parseConnectionString(text)) {
        const bool secret = key.ends_with("pwd") || key.ends_with("password") || key.ends_with("secret") ||
                            key == "token" || key == "passcode" || key == "priv_key_base64" ||
                            (key == "pqopt" && contains(value, "password"));
        if (secret && !value.empty())
            return key;
    }
    return {};
}

std::string withSecret(const std::string& text, const std::string& secret)
{
    if (secret.empty())
        return text;
    auto values = parseConnectionString(text);
    std::array<char, 128> inDataSource{};
    if (values.contains("dsn"))
        SQLGetPrivateProfileString(values["dsn"].c_str(), "AUTHENTICATOR", "", inDataSource.data(),
                                   inDataSource.size(), "odbc.ini");
    const std::string login =
        lowered(values.contains("authenticator") ? values["authenticator"] : inDataSource.data());
    std::string result = text + (text.ends_with(';') ? "" : ";");
    if (login == "snowflake_jwt")
        result += "PRIV_KEY_FILE_PWD={";
    else
        result += login == "programmatic_access_token" || login == "oauth" ? "TOKEN={" : "PWD={";
    for (const char c : secret)
        result.append(c == '}' ? 2 : 1, c);
    return result + '}';
}

} // namespace rowmend
