#include "engine/jobs/snowflake/foreign_rejects_job.h"

#include "engine/base/ascii.h"
#include "engine/base/qt/qt_text.h"
#include "engine/snowflake/client/pipe.h"
#include "engine/snowflake/client/rejected_rows.h"
#include "engine/snowflake/load/snowflake_session.h"
#include "engine/stage/parts.h"
#include "engine/workspace/recipe.h"

#include <QScopeGuard>

namespace rowmend {
namespace {

// Returns the delimiter whose field counts come nearest to the table's width.
std::string likelyDelimiter(const std::vector<Reject>& rejects, std::size_t width)
{
    const auto distance = [&](std::string_view delimiter) {
        std::ptrdiff_t sum = 0;
        for (const Reject& reject : rejects)
            sum += std::abs(static_cast<std::ptrdiff_t>(countOf(reject.record, delimiter) + 1 - width));
        return sum;
    };
    return std::ranges::min({",", "|", "\t", ";"}, {}, distance);
}

std::string foreignSettings(const WarehouseTable& table, const std::vector<Reject>& rejects,
                            const std::string& delimiter)
{
    Recipe settings;
    for (const TableColumn& column : table.columns) {
        const std::string name = lowered(column.name);
        if (!column.isGenerated &&
            std::ranges::count(provenanceColumns, name) + std::ranges::count(metadataColumns, name) == 0)
            settings.columns.push_back(column.name);
    }
    settings.reading.heal.dialect.delimiter =
        delimiter.empty() ? likelyDelimiter(rejects, settings.columns.size()) : delimiter;
    return recipeToml(settings);
}

// A skipped file is restaged whole, so its bad rows would otherwise arrive twice.
void leaveOutFilesSkippedByPipes(std::vector<Reject>& rejects, const SnowflakeDialect& sql,
                                 const std::string& table)
{
    std::map<std::string, FileLoad> latest;
    for (const FileLoad& load : copyHistory(sql, sql.tableNamed(table)))
        latest[load.path()] = load;
    for (const auto& entry : latest) {
        if (const FileLoad& load = entry.second; load.isByPipe && load.status == FileLoad::Status::Skipped)
            std::erase_if(rejects, [&](const Reject& reject) { return isFileNamed(reject.file, load.file); });
    }
}

} // namespace

Count fetchForeignRejects(const TableRef& ref, const ForeignLoad& load, const Workspace& workspace,
                          const Control& control)
{
    const SnowflakeSession session(ref.destination, workspace, SnowflakeSession::Write, control);
    const SnowflakeDialect& sql = session.sql();
    DeliveryLog log = session.logOfExisting(ref.table);
    std::vector<Reject> rejects =
        load.source == ForeignLoad::Source::Copy   ? rejectsOfCopy(sql, log.table(), load.name.toStdString())
        : load.source == ForeignLoad::Source::Pipe ? rejectsOfPipe(sql, load.name.toStdString())
                                                   : rejectsInErrorTable(sql, log.table());
    // Rejected rows of Rowmend's own parts were stored at load time, and a rolled-back part has none.
    std::erase_if(rejects, [](const Reject& reject) { return isPartName(reject.file); });
    if (load.source != ForeignLoad::Source::Copy && !rejects.empty())
        leaveOutFilesSkippedByPipes(rejects, sql, ref.table.toStdString());
    const std::string settings = foreignSettings(log.table(), rejects, load.delimiter);
    log.create();
    const auto undo = qScopeGuard([&] { sql.connection().rollBack(); });
    log.beginLocked();
    const std::set<std::string> known = RejectTable(log).ids(RejectTable::Which::All);
    std::map<std::string, int> twins;
    for (Reject& reject : rejects) {
        reject.id = foreignRejectId(log.table().name, reject.file, reject.record,
                                    ++twins[reject.file + '\n' + reject.record]);
        reject.settings = settings;
        reject.isRawLine = true;
    }
    std::erase_if(rejects, [&](const Reject& reject) { return known.contains(reject.id); });
    RejectTable(log).add(rejects, storedTime().toStdString());
    sql.connection().commit();
    return std::ssize(rejects);
}

} // namespace rowmend
