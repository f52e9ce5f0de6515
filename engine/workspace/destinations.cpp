#include "engine/workspace/destinations.h"

#include "engine/stage/s3_bucket.h"
#include "engine/text/ascii.h"
#include "engine/text/output_file.h"
#include "engine/warehouse/connection_string.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/toml_reader.h"

#include <QFileInfo>
#include <QUrl>

namespace rowmend {
namespace {

constexpr auto provenanceWords = std::to_array<std::string_view>({"columns", "metadata", "none"});

// The keys whose values are plain texts.
template <typename D>
auto textsOf(D& destination)
{
    return std::array{std::pair("stage", &destination.stage),
                      std::pair("odbc", &destination.odbc),
                      std::pair("password_env", &destination.passwordVariable),
                      std::pair("region", &destination.s3.region),
                      std::pair("endpoint", &destination.s3.endpoint),
                      std::pair("profile", &destination.s3.profile)};
}

bool isServerUrl(const std::string& text)
{
    const QUrl url(toQt(text), QUrl::StrictMode);
    return (url.scheme() == u"http" || url.scheme() == u"https") && !url.host().isEmpty() &&
           url.userInfo().isEmpty() && url.path().size() <= 1;
}

// `where` starts the error's sentence.
void requireSense(const Destination& destination, const std::string& where)
{
    const auto require = [&](bool holds, const char* expected) {
        if (!holds)
            throw Error(Problem::BadDestination, where, expected);
    };
    const std::string& stage = destination.stage;
    const bool onSnowflake = stage.starts_with('@') || !destination.externalStage.empty();
    require(!destination.name.trimmed().isEmpty() && !destination.isBuiltIn(),
            "[destinations.NAME], NAME ≠ local");
    require(!stage.empty() && (S3Url::parse(stage) || !contains(stage, "://")),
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
    require(destination.provenance != Provenance::Metadata || onSnowflake,
            R"(provenance = "columns" | "none")");
    if (const std::string key = secretKeyIn(destination.odbc); !key.empty())
        throw Error(Problem::SecretInFile, where, key);
}

void readKey(const TomlReader& toml, std::string_view key, const toml::node& node, Destination& destination)
{
    for (const auto& [name, text] : textsOf(destination)) {
        if (key == name) {
            *text = toml.text(node);
            return;
        }
    }
    if (key == "keychain") {
        destination.usesKeychain = toml.flag(node);
    } else if (key == "audit_log") {
        destination.keepsAuditLog = toml.flag(node);
    } else if (key == "load") {
        if (toml.text(node) != "copy")
            toml.fail(Problem::BadSettingValue, node, "\"copy\"");
    } else if (key == "provenance") {
        const auto* const word = std::ranges::find(provenanceWords, toml.text(node));
        if (word == provenanceWords.end())
            toml.fail(Problem::BadSettingValue, node, "columns|metadata|none");
        destination.provenance = static_cast<Provenance>(word - provenanceWords.begin());
    } else if (key == "snowflake") {
        for (const auto& [inner, value] : toml.table(node)) {
            if (inner != "external_stage")
                toml.fail(Problem::UnknownSetting, value, inner.str());
            destination.externalStage = toml.text(value);
        }
    } else {
        toml.fail(Problem::UnknownSetting, node, key);
    }
}

std::string destinationToml(const Destination& destination)
{
    std::string body;
    for (const auto& [name, text] : textsOf(destination))
        body += tomlLine(name, *text);
    if (destination.provenance != Provenance::Columns)
        body += tomlLine("provenance",
                         std::string(provenanceWords.at(static_cast<std::size_t>(destination.provenance))));
    body.append(destination.usesKeychain ? "keychain = true\n" : "")
        .append(destination.keepsAuditLog ? "audit_log = true\n" : "");
    const std::string heading = "destinations." + tomlKey(destination.name.toStdString());
    return tomlSection(heading, body) +
           tomlSection(heading + ".snowflake", tomlLine("external_stage", destination.externalStage));
}

Destination builtInOf(const Workspace& workspace)
{
    return {.name = builtInDestination.toString(), .stage = toPath(workspace.stageFolder())};
}

} // namespace

std::vector<Destination> loadDestinations(const Workspace& workspace)
{
    std::vector destinations{builtInOf(workspace)};
    if (!QFileInfo::exists(workspace.destinationsFile()))
        return destinations;
    const File file = File::openForReading(toPath(workspace.destinationsFile()));
    const TomlReader toml(file.readAt(0, file.stamp().size), file.name());
    std::multimap<std::size_t, Destination> byLine;
    for (const auto& [key, node] : toml.root()) {
        if (key == "format")
            continue;
        if (key != "destinations")
            toml.fail(Problem::UnknownSetting, node, key.str());
        for (const auto& [name, entry] : toml.table(node)) {
            Destination destination{.name = toQt(name.str())};
            for (const auto& [setting, value] : toml.table(entry))
                readKey(toml, setting.str(), value, destination);
            requireSense(destination, file.name() + ':' + std::to_string(entry.source().begin.line));
            byLine.emplace(entry.source().begin.line, std::move(destination));
        }
    }
    for (auto& [line, destination] : byLine)
        destinations.push_back(std::move(destination));
    return destinations;
}

Destination loadDestination(const Workspace& workspace, const QString& name)
{
    if (name == builtInDestination)
        return builtInOf(workspace);
    const std::vector<Destination> all = loadDestinations(workspace);
    const auto found = std::ranges::find(all, name, &Destination::name);
    if (found == all.end())
        throw Error(Problem::UnknownDestination, name.toStdString(),
                    workspace.destinationsFile().toStdString());
    return *found;
}

void requireValid(const Destination& destination)
{
    requireSense(destination, destination.name.toStdString());
}

void saveDestinations(const Workspace& workspace, const std::vector<Destination>& destinations)
{
    std::string toml = "format = 1\n";
    for (const Destination& destination : destinations) {
        if (destination.isBuiltIn() && destination.stage == builtInOf(workspace).stage)
            continue;
        requireValid(destination);
        toml += destinationToml(destination);
    }
    const std::filesystem::path path = toPath(workspace.destinationsFile());
    const TomlReader readable(toml, path); // Two of one name are not.
    workspace.create();
    OutputFile file(path);
    file.write(toml);
    file.sync();
    std::error_code absent;
    std::filesystem::copy_file(path, path.string() + ".bak",
                               std::filesystem::copy_options::overwrite_existing, absent);
    file.commit();
}

} // namespace rowmend
