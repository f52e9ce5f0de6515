#include "engine/workspace/alert_settings.h"

#include "engine/base/qt/qt_text.h"
#include "engine/workspace/errors.h"
#include "engine/workspace/toml_reader.h"

#include <QRegularExpression>
#include <QUrl>

namespace rowmend {
namespace {

template <typename Settings>
auto alertTextsOf(Settings& settings)
{
    return std::array{std::pair("smtp", &settings.smtp),
                      std::pair("user", &settings.user),
                      std::pair("password_env", &settings.passwordVariable),
                      std::pair("ca_file", &settings.caFile),
                      std::pair("from", &settings.from),
                      std::pair("webhook_env", &settings.webhookVariable),
                      std::pair("snowflake", &settings.snowflake),
                      std::pair("integration", &settings.integration)};
}

bool isMailAddress(const std::string& text)
{
    static const QRegularExpression form(QStringLiteral(R"(\A[\w.!#$%&'*+/=?^`{|}~-]+@[\w.-]+\z)"));
    return form.match(toQt(text)).hasMatch();
}

} // namespace

AlertSettings alertSettingsIn(const TomlReader& toml)
{
    AlertSettings settings;
    const toml::node* const table = toml.root().get("alerts");
    if (table == nullptr)
        return settings;
    for (const auto& [key, node] : toml.table(*table)) {
        if (key == "desktop")
            settings.desktop = toml.flag(node);
        else if (key == "keychain")
            settings.usesKeychain = toml.flag(node);
        else if (key == "to")
            settings.to = node.is_string() ? std::vector{toml.text(node)} : toml.texts(node);
        else if (!toml.readText(alertTextsOf(settings), key.str(), node))
            toml.fail(WorkspaceError::UnknownSetting, node, key.str());
    }
    requireValid(settings, toml.placeOf(*table));
    return settings;
}

std::string alertSettingsToml(const AlertSettings& settings)
{
    return tomlSection("alerts", tomlLines(alertTextsOf(settings)) + tomlList("to", settings.to) +
                                     (settings.usesKeychain ? "keychain = true\n" : "") +
                                     (settings.desktop ? "desktop = true\n" : ""));
}

void requireValid(const AlertSettings& settings, const std::string& where)
{
    const auto require = [&](bool holds, const char* expected) {
        if (!holds)
            throw Error(WorkspaceError::BadAlertSettings, where, expected);
    };
    const QUrl server(toQt(settings.smtp), QUrl::StrictMode);
    const bool mails = !settings.smtp.empty();
    require(!mails || ((server.scheme() == u"smtp" || server.scheme() == u"smtps") &&
                       !server.host().isEmpty() && server.userInfo().isEmpty()),
            R"(smtp = "smtp://host:587" | "smtps://host:465")");
    require(!mails || isMailAddress(settings.from), R"(from = "name@example.com")");
    require((!settings.to.empty() || (!mails && settings.snowflake.empty())) &&
                std::ranges::all_of(settings.to, isMailAddress),
            R"(to = ["name@example.com"])");
    require(settings.user.empty() == (settings.passwordVariable.empty() && !settings.usesKeychain),
            R"(user = "…", password_env = "VARIABLE" | keychain = true)");
    require(settings.snowflake.empty() || !settings.integration.empty(),
            R"(snowflake = "DESTINATION", integration = "NAME")");
    // A webhook URL is a secret, so only a variable's name is allowed.
    require(settings.webhookVariable.find_first_of(":/") == std::string::npos, R"(webhook_env = "VARIABLE")");
}

} // namespace rowmend
