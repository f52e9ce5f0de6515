#include "engine/workspace/open_file_store.h"

#include "engine/base/qt/qt_text.h"
#include "engine/workspace/database.h"

#include <map>

namespace rowmend {

std::vector<OpenFileEntry> loadOpenFiles(const Workspace& workspace)
{
    std::vector<OpenFileEntry> files;
    forEachRow(
        workspace,
        "SELECT path, is_current, fingerprint, need, reason, noted_at FROM open_files ORDER BY position", {},
        [&](const QSqlQuery& row) {
            files.push_back({row.value(0).toByteArray().toStdString(), row.value(1).toBool(),
                             row.value(2).toString(),
                             choiceNamed<TodoKind>(row.value(3).toString(), todoKindNames),
                             row.value(4).toString(), timeStored(row.value(5).toString())});
        });
    return files;
}

void saveOpenFiles(const Workspace& workspace, const std::vector<OpenFileEntry>& files)
{
    using Need = std::tuple<std::filesystem::path, QString, std::optional<TodoKind>>;
    std::map<Need, QDateTime> notedAt;
    for (const OpenFileEntry& file : loadOpenFiles(workspace))
        notedAt[{file.path, file.fingerprint, file.need}] = file.notedAt;
    const auto timeOf = [&](const OpenFileEntry& file) {
        return storedTime(
            notedAt.try_emplace({file.path, file.fingerprint, file.need}, QDateTime::currentDateTimeUtc())
                .first->second);
    };
    Database database(workspace, Database::Access::Write);
    database.transact([&] {
        database.run("DELETE FROM open_files");
        QSqlQuery insert =
            database.prepare("INSERT INTO open_files (path, is_current, fingerprint, need, reason, "
                             "noted_at) VALUES (?, ?, ?, ?, ?, ?)");
        for (const OpenFileEntry& file : files)
            database.run(insert, {QByteArray::fromStdString(file.path), file.isCurrent, file.fingerprint,
                                  file.need ? wordFor(*file.need, todoKindNames) : QString(), file.reason,
                                  timeOf(file)});
    });
}

} // namespace rowmend
