#include "engine/jobs/loads/loads_job.h"

#include "engine/jobs/push/link.h"
#include "engine/stage/parts.h"
#include "engine/text/ascii.h"
#include "engine/text/fingerprint.h"
#include "engine/warehouse/snowflake/pipe.h"
#include "engine/warehouse/snowflake/rejected_rows.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/recipe.h"

#include <QScopeGuard>

namespace rowmend {
namespace {

// The one whose count on a line comes nearest to the table's.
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
        if (!column.fillsItself &&
            std::ranges::count(provenanceColumns, name) + std::ranges::count(metadataColumns, name) == 0)
            settings.columns.push_back(column.name);
    }
    settings.reading.heal.dialect.delimiter =
        delimiter.empty() ? likelyDelimiter(rejects, settings.columns.size()) : delimiter;
    return recipeToml(settings);
}

// Such a file is restaged whole, so its bad rows would arrive twice.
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

// Not by its line, which each of Snowflake's ways counts in its own manner.
std::string foreignRejectId(const std::string& table, const std::string& file, const std::string& record,
                            int twin)
{
    return digestOfAll({table, file, record}, 24) + '-' + std::to_string(twin);
}

Count fetchForeignRejects(const TablePlace& place, const ForeignLoad& load, const Workspace& workspace,
                          const Control& control)
{
    const Link link(place.destination, workspace, Link::Purpose::Write, control);
    const SnowflakeDialect& sql = link.requireSnowflake();
    Books books = link.booksOfExisting(place.table);
    std::vector<Reject> rejects =
        load.source == ForeignLoad::Source::Copy ? rejectsOfCopy(sql, books.table(), load.name.toStdString())
        : load.source == ForeignLoad::Source::Pipe ? rejectsOfPipe(sql, load.name.toStdString())
                                                   : rejectsInErrorTable(sql, books.table());
    // Those of our own parts were kept when they were loaded, and a part that was rolled back has none.
    std::erase_if(rejects, [](const Reject& reject) { return isPartName(reject.file); });
    if (load.source != ForeignLoad::Source::Copy && !rejects.empty())
        leaveOutFilesSkippedByPipes(rejects, sql, place.table.toStdString());
    const std::string settings = foreignSettings(books.table(), rejects, load.delimiter);
    books.create();
    const auto undo = qScopeGuard([&] { sql.connection().rollBack(); });
    books.beginLocked();
    const std::set<std::string> known = books.rejectIds(false);
    std::map<std::string, int> twins;
    for (Reject& reject : rejects) {
        reject.id = foreignRejectId(books.table().name, reject.file, reject.record,
                                    ++twins[reject.file + '\n' + reject.record]);
        reject.settings = settings;
        reject.isRawLine = true;
    }
    std::erase_if(rejects, [&](const Reject& reject) { return known.contains(reject.id); });
    books.addRejects(rejects, storedTime().toStdString());
    sql.connection().commit();
    return std::ssize(rejects);
}

} // namespace rowmend
