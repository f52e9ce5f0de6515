#include "engine/workspace/destinations.h"

#include "engine/base/ascii.h"
#include "engine/base/output_file.h"
#include "engine/base/qt/qt_text.h"
#include "engine/stage/s3_bucket.h"
#include "engine/warehouse/connection_string.h"
#include "engine/warehouse/names.h"
#include "engine/workspace/errors.h"
#include "engine/workspace/toml_reader.h"

#include <QFileInfo>
#include <QUrl>

namespace rowmend {
namespace {

// Pairs each key that has a string value with its member.
template <typename Settings>
auto destinationTextsOf(Settings& destination)
{
    return std::array{std::pair("stage", &destination.stage),
                      std::pair("odbc", &destination.odbc),
                      std::pair("password_env", &destination.passwordVariable),
                      std::pair("region", &destination.s3.region),
                      std::pair("endpoint", &destination.s3.endpoint),
                      std::pair("profile", &destination.s3.profile),
                      std::pair("kms_key", &destination.s3.kmsKey)};
}

constexpr auto limitKeys = std::to_array<std::pair<std::string_view, std::chrono::seconds TimeLimits::*>>(
    {{"login_timeout", &TimeLimits::login},
     {"lock_timeout", &TimeLimits::lock},
     {"statement_timeout", &TimeLimits::statement}});

template <typename Settings>
auto snowflakeTextsOf(Settings& destination)
{
    return std::array{std::pair("external_stage", &destination.externalStage),
                      std::pair("pipe", &destination.pipe),
                      std::pair("channel", &destination.channel),
                      std::pair("account", &destination.rest.account),
                      std::pair("user", &destination.rest.user),
                      std::pair("private_key_file", &destination.rest.keyFile),
                      std::pair("passphrase_env", &destination.rest.passphraseVariable),
                      std::pair("endpoint", &destination.rest.endpoint)};
}

bool isMadeOf(const std::string& text, std::string_view punctuation)
{
    return std::ranges::all_of(
        text, [&](char c) { return isLower(toLower(c)) || isDigit(c) || contains(punctuation, c); });
}

bool isServerUrl(const std::string& text)
{
    const QUrl url(toQt(text), QUrl::StrictMode);
    return (url.scheme() == u"http" || url.scheme() == u"https") && !url.host().isEmpty() &&
           url.userInfo().isEmpty() && url.path().size() <= 1;
}

// `where` starts the error message.
void validateDestination(const Destination& destination, const std::string& where)
{
    const auto require = [&](bool holds, const char* expected) {
        if (!holds)
            throw Error(WorkspaceError::BadDestination, where, expected);
    };
    const std::string& stage = destination.stage;
    const bool streams = destination.load == LoadMethod::Stream;
    const bool onSnowflake = destination.isOnSnowflake();
    const RestAccount& rest = destination.rest;
    require(!destination.name.trimmed().isEmpty() && !destination.isBuiltIn(),
            "[destinations.NAME], NAME ≠ local");
    require((streams || !stage.empty()) && (S3Url::parse(stage) || !contains(stage, "://")),
            R"(stage = "/folder" | "s3://bucket/prefix/" | "@DB.SCHEMA.STAGE/path/")");
    require(!destination.odbc.empty() || (!onSnowflake && !destination.keepsAuditLog), R"(odbc = "…")");
    require(destination.odbc.empty() || contains(destination.odbc, '='), R"(odbc = "DSN=…" | "Driver=…")");
    require(destination.s3.endpoint.empty() || isServerUrl(destination.s3.endpoint),
            R"(endpoint = "https://host:port")");
    require(std::ranges::all_of(destination.s3.region,
                                [](char c) { return isLower(c) || isDigit(c) || c == '-'; }),
            R"(region = "eu-central-1")");
    require(destination.externalStage.empty() ||
                (destination.externalStage.starts_with('@') && S3Url::parse(stage)),
            R"(stage = "s3://…", external_stage = "@DB.SCHEMA.STAGE")");
    require(destination.provenance != Provenance::Metadata || (onSnowflake && !streams),
            R"(provenance = "columns" | "none")");
    require(destination.load != LoadMethod::Pipe || onSnowflake,
            R"(stage = "@DB.SCHEMA.STAGE/path/" | external_stage = "@DB.SCHEMA.STAGE")");
    require(destination.load != LoadMethod::Pipe || !destination.pipe.empty(), R"(pipe = "DB.SCHEMA.PIPE")");
    require((!streams && rest.keyFile.empty()) ||
                (!rest.account.empty() && !rest.user.empty() && !rest.keyFile.empty()),
            R"(account = "myorg-myaccount", user = "…", private_key_file = "…")");
    require(isMadeOf(rest.account, "-_."), R"(account = "myorg-myaccount")");
    require(rest.endpoint.empty() || (isServerUrl(rest.endpoint) && isConfidential(rest.endpoint)),
            R"(endpoint = "https://host")");
    require(isMadeOf(destination.s3.kmsKey, "-_:/"), R"(kms_key = "arn:aws:kms:…" | "AES256")");
    require(isMadeOf(destination.channel, "-_"), R"(channel = "ROWMEND")");
    // Without a warehouse, nobody knows which parts have loaded.
    require(!destination.keepDays || !destination.odbc.empty(), R"(odbc = "…", keep_days = 30)");
    if (const std::string key = secretKeyIn(destination.odbc); !key.empty())
        throw Error(WorkspaceError::SecretInFile, where, key);
}

int numberAt(const TomlReader& toml, const toml::node& node, int least, int most)
{
    const auto number = node.value_exact<std::int64_t>();
    if (!number || *number < least || *number > most)
        toml.fail(WorkspaceError::BadSettingValue, node, std::to_string(least) + "…" + std::to_string(most));
    return static_cast<int>(*number);
}

template <typename Choice>
Choice choiceAt(const TomlReader& toml, const toml::node& node, std::span<const std::string_view> names)
{
    const auto choice = choiceNamed<Choice>(toQt(toml.text(node)), names);
    if (!choice)
        toml.fail(WorkspaceError::BadSettingValue, node, commaList(names, std::identity()));
    return *choice;
}

void readKey(const TomlReader& toml, std::string_view key, const toml::node& node, Destination& destination)
{
    constexpr int mostDays = 36'500;
    constexpr int mostSeconds = 604'800;
    if (const auto* const limit =
            std::ranges::find_if(limitKeys, [&](const auto& each) { return each.first == key; });
        limit != limitKeys.end()) {
        destination.limits.*limit->second = std::chrono::seconds(numberAt(toml, node, 1, mostSeconds));
    } else if (key == "allow_http") {
        destination.s3.allowsHttp = toml.flag(node);
    } else if (key == "keychain") {
        destination.usesKeychain = toml.flag(node);
    } else if (key == "audit_log") {
        destination.keepsAuditLog = toml.flag(node);
    } else if (key == "keep_days") {
        destination.keepDays = numberAt(toml, node, 0, mostDays);
    } else if (key == "load") {
        destination.load = choiceAt<LoadMethod>(toml, node, loadMethodNames);
    } else if (key == "provenance") {
        destination.provenance = choiceAt<Provenance>(toml, node, provenanceNames);
    } else if (key == "snowflake") {
        for (const auto& [inner, value] : toml.table(node)) {
            if (!toml.readText(snowflakeTextsOf(destination), inner.str(), value))
                toml.fail(WorkspaceError::UnknownSetting, value, inner.str());
        }
    } else if (!toml.readText(destinationTextsOf(destination), key, node)) {
        toml.fail(WorkspaceError::UnknownSetting, node, key);
    }
}

std::string destinationToml(const Destination& destination)
{
    std::string body = destination.isBuiltIn() ? "" : tomlLines(destinationTextsOf(destination));
    if (destination.load != LoadMethod::Copy)
        body += tomlLine("load", wordFor(destination.load, loadMethodNames).toStdString());
    if (destination.provenance != Provenance::Columns)
        body += tomlLine("provenance", wordFor(destination.provenance, provenanceNames).toStdString());
    body.append(destination.usesKeychain ? "keychain = true\n" : "")
        .append(destination.keepsAuditLog ? "audit_log = true\n" : "")
        .append(destination.keepDays ? "keep_days = " + std::to_string(*destination.keepDays) + '\n' : "");
    body += destination.s3.allowsHttp ? "allow_http = true\n" : "";
    for (const auto& [key, limit] : limitKeys) {
        if (destination.limits.*limit != TimeLimits().*limit)
            body += std::string(key) + " = " + std::to_string((destination.limits.*limit).count()) + '\n';
    }
    const std::string heading = "destinations." + tomlKey(destination.name.toStdString());
    return tomlSection(heading, body) +
           tomlSection(heading + ".snowflake", tomlLines(snowflakeTextsOf(destination)));
}

Destination builtInOf(const Workspace& workspace)
{
    return {.name = builtInDestination.toString(), .stage = toPath(workspace.stageFolder())};
}

TomlReader destinationsFileOf(const Workspace& workspace)
{
    if (!QFileInfo::exists(workspace.destinationsFile()))
        return {"", ""};
    const File file = File::openForReading(toPath(workspace.destinationsFile()));
    return {readSettings(file), file.name()};
}

void writeDestinationsFile(const Workspace& workspace, const std::vector<Destination>& destinations,
                           const AlertSettings& alerts)
{
    std::string toml = "format = 1\n";
    for (const Destination& destination : destinations) {
        if (!destination.isBuiltIn() || destination.stage != builtInOf(workspace).stage)
            requireValid(destination);
        toml += destinationToml(destination);
    }
    toml += alertSettingsToml(alerts);
    const std::filesystem::path path = toPath(workspace.destinationsFile());
    const TomlReader readable(toml, path); // This throws if two destinations have the same name.
    prepareForWriting(workspace);
    OutputFile file(path);
    file.write(toml);
    file.sync();
    std::error_code absent;
    std::filesystem::copy_file(path, path.string() + ".bak",
                               std::filesystem::copy_options::overwrite_existing, absent);
    file.commit();
}

} // namespace

std::string Destination::stageInSnowflake() const
{
    const std::string& location = externalStage.empty() ? stage : externalStage;
    return location.ends_with('/') ? location : location + '/';
}

std::string Destination::pipeInto(const std::string& table) const
{
    return toQt(pipe).replace(QStringLiteral("{table}"), toQt(table).section(u'.', -1)).toStdString();
}

std::vector<Destination> loadDestinations(const Workspace& workspace)
{
    std::vector destinations{builtInOf(workspace)};
    const TomlReader toml = destinationsFileOf(workspace);
    std::multimap<std::size_t, Destination> byLine;
    for (const auto& [key, node] : toml.root()) {
        if (key == "format" || key == "alerts")
            continue;
        if (key != "destinations")
            toml.fail(WorkspaceError::UnknownSetting, node, key.str());
        for (const auto& [name, entry] : toml.table(node)) {
            Destination destination{.name = toQt(name.str())};
            for (const auto& [setting, value] : toml.table(entry))
                readKey(toml, setting.str(), value, destination);
            // keep_days is the only setting that the built-in destination accepts.
            if (destination.isBuiltIn() && destination.keepDays && toml.table(entry).size() == 1) {
                destinations.front().keepDays = destination.keepDays;
                continue;
            }
            validateDestination(destination, toml.placeOf(entry));
            byLine.emplace(entry.source().begin.line, std::move(destination));
        }
    }
    alertSettingsIn(toml); // This reports invalid alert settings now, rather than at the first alert.
    for (auto& [line, destination] : byLine)
        destinations.push_back(std::move(destination));
    return destinations;
}

Destination loadDestination(const Workspace& workspace, const QString& name)
{
    std::vector<Destination> all{builtInOf(workspace)};
    try {
        all = loadDestinations(workspace);
    } catch (const Error&) {
        // The built-in destination works even if the file is invalid.
        if (name != builtInDestination)
            throw;
    }
    const auto found = std::ranges::find(all, name, &Destination::name);
    if (found == all.end())
        throw Error(WorkspaceError::UnknownDestination, name.toStdString(),
                    workspace.destinationsFile().toStdString());
    return *found;
}

void requireValid(const Destination& destination)
{
    validateDestination(destination, destination.name.toStdString());
}

void saveDestinations(const Workspace& workspace, const std::vector<Destination>& destinations)
{
    writeDestinationsFile(workspace, destinations, loadAlertSettings(workspace));
}

AlertSettings loadAlertSettings(const Workspace& workspace)
{
    return alertSettingsIn(destinationsFileOf(workspace));
}

void saveAlertSettings(const Workspace& workspace, const AlertSettings& settings)
{
    requireValid(settings, "[alerts]");
    writeDestinationsFile(workspace, loadDestinations(workspace), settings);
}

} // namespace rowmend
