#include "engine/workspace/recipe_store.h"

#include "engine/base/errors.h"
#include "engine/base/fingerprint.h"
#include "engine/base/output_file.h"
#include "engine/base/qt/qt_text.h"
#include "engine/workspace/database.h"
#include "engine/workspace/errors.h"
#include "engine/workspace/toml_reader.h"

#include <QDir>
#include <QRegularExpression>

namespace rowmend {
namespace {

constexpr QStringView extension = u".toml";

// Returns a file's first bytes, an S3 object's address, or "" for a pipe, which cannot be read twice. The
// name of a member or a sheet goes before the bytes, so that each has its own settings.
std::string headOf(const std::filesystem::path& path)
{
    if (path.native().starts_with("s3://"))
        return path;
    const Address address = splitAddress(path);
    const auto stamp = stampOf(address.file);
    if (path == "-" || !stamp || !stamp->regular)
        return "";
    return path.native().substr(address.file.native().size()) +
           File::openForReading(address.file).readAt(0, 256 * kibibyte);
}

QString digestOf(std::string_view bytes)
{
    Fingerprint digest;
    digest.add(bytes);
    return toQt(digest.hex());
}

// Returns the keys of this file's rows in file_choices, the longest head first.
QStringList digestsOf(Database& database, const std::filesystem::path& file, std::string_view head)
{
    QSqlQuery query = database.run("SELECT head_digest, head_bytes FROM file_choices WHERE head_digest = ? "
                                   "OR file_name = ? ORDER BY 2 DESC",
                                   {digestOf(head), toQt(file.filename().string())});
    QStringList digests;
    while (query.next()) {
        if (digestOf(head.substr(0, query.value(1).toULongLong())) == query.value(0).toString())
            digests += query.value(0).toString();
    }
    database.requireSound(query);
    return digests;
}

std::filesystem::path existingRecipe(const Workspace& workspace, const QString& name)
{
    if (name.contains(u'/') || !QFileInfo(recipePath(workspace, name)).isFile())
        throw Error(WorkspaceError::UnknownRecipe, name.toStdString(),
                    workspace.recipeFolder().toStdString());
    return toPath(recipePath(workspace, name));
}

} // namespace

QStringList recipeNames(const Workspace& workspace)
{
    QStringList names =
        QDir(workspace.recipeFolder())
            .entryList({u'*' + extension.toString()}, QDir::Files | QDir::CaseSensitive, QDir::Name);
    for (QString& name : names)
        name.chop(extension.size());
    return names;
}

bool isLegalRecipeName(const QString& name)
{
    static const QRegularExpression legal(QStringLiteral(R"(\A[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]{0,59}\z)"));
    return legal.match(name).hasMatch() && name != noRecipe && !name.endsWith(u' ');
}

QString recipePath(const Workspace& workspace, const QString& name)
{
    return workspace.recipeFolder() + u'/' + name + extension.toString();
}

Recipe loadRecipe(const Workspace& workspace, const QString& name)
{
    const File file = File::openForReading(existingRecipe(workspace, name));
    Recipe recipe = parseRecipe(readSettings(file), file.name());
    recipe.name = name;
    return recipe;
}

void saveRecipe(const Workspace& workspace, const Recipe& recipe)
{
    if (!isLegalRecipeName(recipe.name))
        throw Error(WorkspaceError::BadRecipeName, recipe.name.toStdString());
    const std::string path = toPath(recipePath(workspace, recipe.name));
    const std::string toml = recipeToml(recipe);
    parseRecipe(toml, path); // A recipe that cannot be parsed again would block every later file.
    prepareForWriting(workspace);
    QDir().mkpath(workspace.recipeFolder());
    OutputFile file(path);
    file.write(toml);
    file.sync();
    file.commit();
}

void removeRecipe(const Workspace& workspace, const QString& name)
{
    prepareForWriting(workspace);
    if (const std::filesystem::path path = existingRecipe(workspace, name); std::remove(path.c_str()) != 0)
        throwWriteError(path);
}

std::optional<FileChoices> loadFileChoices(const Workspace& workspace, const std::filesystem::path& file)
{
    Database database(workspace, Database::Access::Read);
    if (!database.exists())
        return std::nullopt;
    const QStringList digests = digestsOf(database, file, headOf(file));
    QSqlQuery query =
        database.run("SELECT recipe, settings FROM file_choices WHERE head_digest = ?", {digests.value(0)});
    if (!query.next())
        return std::nullopt;
    FileChoices choices{.recipe = query.value(0).toString()};
    if (!query.isNull(1)) {
        choices.settings =
            parseRecipe(query.value(1).toString().toStdString(), workspace.databaseFile().toStdString());
        choices.settings->name = choices.recipe;
    }
    return choices;
}

void saveFileChoices(const Workspace& workspace, const std::filesystem::path& file,
                     const std::optional<FileChoices>& choices)
{
    const std::string head = headOf(file);
    if (head.empty())
        throw Error(SystemError::Missing, file);
    QVariant settings;
    if (choices && choices->settings) {
        const std::string toml = recipeToml(*choices->settings);
        parseRecipe(toml, file); // Settings that cannot be read back would keep the file from opening.
        settings = toQt(toml);
    }
    Database database(workspace, Database::Access::Write);
    database.transact([&] {
        for (const QString& digest : digestsOf(database, file, head))
            database.run("DELETE FROM file_choices WHERE head_digest = ?", {digest});
        if (choices)
            database.run("INSERT INTO file_choices (head_digest, head_bytes, file_name, recipe, settings) "
                         "VALUES (?, ?, ?, ?, ?)",
                         {digestOf(head), qulonglong{head.size()}, toQt(file.filename().string()),
                          choices->recipe, settings});
    });
}

} // namespace rowmend
