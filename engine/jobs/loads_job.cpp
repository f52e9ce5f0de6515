#include "engine/jobs/loads_job.h"

#include "engine/jobs/delivery_plan.h"
#include "engine/jobs/run_recording.h"
#include "engine/jobs/team_log.h"
#include "engine/jobs/wording.h"
#include "engine/jobs/words.h"
#include "engine/stage/parts.h"
#include "engine/text/ascii.h"
#include "engine/text/fingerprint.h"
#include "engine/text/spelt_bytes.h"
#include "engine/text/utf8.h"
#include "engine/warehouse/snowflake/rejected_rows.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/reject_file.h"
#include "engine/workspace/run_store.h"

#include <QDir>
#include <QRegularExpression>
#include <QScopeGuard>

namespace rowmend {
namespace {

std::string timeNow()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODate).toStdString();
}

Books booksOfExisting(const Link& link, const TablePlace& place)
{
    Books books = link.requireWarehouse().booksOf(place.table.toStdString());
    if (!books.table().exists())
        throw Error(Problem::NoSuchTable, place.table.toStdString(), place.destination.toStdString());
    return books;
}

std::vector<Delivery> deliveriesTo(const Link& link, const TablePlace& place, const Workspace& workspace)
{
    if (link.warehouse() != nullptr)
        return link.warehouse()->booksOf(place.table.toStdString()).deliveries();
    std::vector<Delivery> deliveries;
    for (StoredDelivery& stored : storedDeliveries(workspace, place.destination, place.table)) {
        if (stored.staged)
            deliveries.push_back(std::move(stored.delivery));
    }
    return deliveries;
}

// Rows that can share a file.
struct WaitingRows {
    std::string settings;
    std::optional<Delivery> source;
    std::vector<Reject> rejects;
};

// What the warehouse rejected, and then what this workspace's pushes held back.
std::vector<WaitingRows> waitingRows(const Link& link, const TablePlace& place, const Workspace& workspace)
{
    std::vector<WaitingRows> all;
    for (Reject& reject : link.warehouse() != nullptr
                              ? link.warehouse()->booksOf(place.table.toStdString()).openRejects()
                              : std::vector<Reject>()) {
        auto rows = std::ranges::find(all, reject.settings, &WaitingRows::settings);
        if (rows == all.end())
            rows = all.insert(rows, {reject.settings});
        if (reject.code == heldBySql)
            reject.record = unspelt(reject.record);
        rows->rejects.push_back(std::move(reject));
    }
    const std::vector<Delivery> history = deliveriesTo(link, place, workspace);
    for (HeldSource& held : loadHeldRecords(workspace, place.destination, place.table)) {
        std::vector<std::string> ranges;
        std::ranges::transform(held.records, std::back_inserter(ranges), &Reject::id);
        const std::set<std::string> open = undeliveredOf(ranges, held.source, history);
        std::erase_if(held.records, [&](const Reject& record) { return !open.contains(record.id); });
        for (Reject& record : held.records) {
            const auto kind = kindNamed(record.code);
            //: %1 is a kind of damage, such as "Cut short".
            record.error = (kind ? Words::tr("Held back by its push: %1").arg(kindTitle(*kind))
                                 : Words::tr("Not sent, since a value does not fit its type"))
                               .toStdString();
        }
        all.push_back({std::move(held.settings), std::move(held.source), std::move(held.records)});
    }
    return all;
}

using Cause = std::tuple<std::string, std::string, std::string>;

Cause causeOf(const Reject& reject)
{
    static const QRegularExpression value(
        QStringLiteral(
            R"re((?<=: |value )".*"|(?<=value |string |Date |Time |Timestamp |character )'.*?'(?= |$))re"),
        QRegularExpression::DotMatchesEverythingOption);
    return {reject.code, toQt(reject.error).replace(value, QStringLiteral("…")).toStdString(), reject.column};
}

std::vector<RejectGroup> groupsOf(const std::vector<Reject>& rejects)
{
    constexpr std::size_t mostExamples = 20;
    std::map<Cause, RejectGroup> byCause;
    for (const Reject& reject : rejects) {
        const Cause cause = causeOf(reject);
        RejectGroup& group = byCause[cause];
        std::tie(group.code, group.error, group.column) = cause;
        if (++group.count <= Count{mostExamples})
            group.examples.push_back(reject);
    }
    std::vector<RejectGroup> groups;
    groups.reserve(byCause.size());
    for (auto& [cause, group] : byCause)
        groups.push_back(std::move(group));
    std::ranges::stable_sort(groups, std::greater(), &RejectGroup::count);
    return groups;
}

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

// Short, and the same for the same parts.
std::string digestOfAll(const std::vector<std::string>& parts, std::size_t digits)
{
    Fingerprint digest;
    for (const std::string& part : parts)
        digest.add(part + '\n');
    return digest.hex().substr(0, digits);
}

} // namespace

QString testDestination(const Destination& destination, const Workspace& workspace, const Control& control,
                        const std::optional<std::string>& secret)
{
    Link link(destination, workspace, Link::Purpose::Read, control, secret);
    link.stage().test();
    const QString stage = Words::tr("The stage %1 can be reached.").arg(link.stageText({}));
    return link.warehouse() == nullptr
               ? stage
               : Words::tr("Connected to %1.").arg(toQt(link.warehouse()->description())) + u' ' + stage;
}

QStringList loadedTables(const QString& destination, const Workspace& workspace, const Control& control)
{
    const Link link(destination, workspace, Link::Purpose::Read, control);
    QStringList tables;
    if (link.warehouse() != nullptr)
        std::ranges::transform(Books::tablesIn(link.warehouse()->sql()), std::back_inserter(tables), toQt);
    // Tables in other schemas are known only to those who pushed to them.
    for (const QString& table : storedTables(workspace, destination)) {
        if (!tables.contains(table, Qt::CaseInsensitive))
            tables += table;
    }
    tables.sort(Qt::CaseInsensitive);
    return tables;
}

TableLoads loadsOf(const TablePlace& place, const Workspace& workspace, const Control& control)
{
    const Link link(place.destination, workspace, Link::Purpose::Read, control);
    TableLoads loads{.deliveries = deliveriesTo(link, place, workspace),
                     .isSnowflake = link.snowflake() != nullptr,
                     .stagesOnly = link.warehouse() == nullptr};
    std::vector<Reject> rejects;
    for (WaitingRows& rows : waitingRows(link, place, workspace))
        std::ranges::move(rows.rejects, std::back_inserter(rejects));
    loads.rejects = groupsOf(rejects);
    if (!loads.deliveries.empty())
        reconcileRuns(workspace, loads.deliveries, loads.stagesOnly);
    return loads;
}

Count withdrawDelivery(const TablePlace& place, const QString& deliveryId, const Workspace& workspace,
                       const Control& control)
{
    const File lock = lockPushes(workspace, control);
    Count rows = 0;
    {
        const Link link(place.destination, workspace, Link::Purpose::Write, control);
        rows =
            link.requireWarehouse().withdraw(place.table.toStdString(), deliveryId.toStdString(), timeNow());
        reconcileRuns(workspace, booksOfExisting(link, place).deliveries());
    }
    updateTeamLog(place.destination, workspace);
    return rows;
}

Count fetchForeignRejects(const TablePlace& place, const ForeignLoad& load, const Workspace& workspace,
                          const Control& control)
{
    const Link link(place.destination, workspace, Link::Purpose::Write, control);
    if (link.snowflake() == nullptr)
        throw Error(Problem::NeedsSnowflake, place.destination.toStdString());
    const SqlDialect& sql = *link.snowflake();
    Books books = booksOfExisting(link, place);
    std::vector<Reject> rejects =
        load.source == ForeignLoad::Source::Copy ? rejectsOfCopy(sql, books.table(), load.name.toStdString())
        : load.source == ForeignLoad::Source::Pipe ? rejectsOfPipe(sql, load.name.toStdString())
                                                   : rejectsInErrorTable(sql, books.table());
    // Those of our own parts were kept when they were loaded, and a part that was rolled back has none.
    std::erase_if(rejects, [](const Reject& reject) { return isPartName(reject.file); });
    const std::string settings = foreignSettings(books.table(), rejects, load.delimiter);
    books.create();
    sql.connection().begin();
    const auto undo = qScopeGuard([&] { sql.connection().rollBack(); });
    sql.connection().run(books.lock(), control);
    const std::set<std::string> known = books.rejectIds(false);
    std::map<std::string, int> twins;
    for (Reject& reject : rejects) {
        // Not by its line, which each of Snowflake's ways counts in its own manner.
        const std::string text = digestOfAll({books.table().name, reject.file, reject.record}, 24);
        reject.id = text + '-' + std::to_string(++twins[text]);
        reject.settings = settings;
        reject.isRawLine = true;
    }
    std::erase_if(rejects, [&](const Reject& reject) { return known.contains(reject.id); });
    books.addRejects(rejects, timeNow());
    sql.connection().commit();
    return std::ssize(rejects);
}

std::vector<std::filesystem::path> saveRejects(const TablePlace& place,
                                               const std::optional<RejectGroup>& only,
                                               const std::filesystem::path& folder,
                                               const Workspace& workspace, const Control& control)
{
    const Link link(place.destination, workspace, Link::Purpose::Read, control);
    const std::filesystem::path into = folder.empty() ? toPath(workspace.folder()) / "rejects" : folder;
    std::vector<std::filesystem::path> paths;
    for (auto& [toml, source, rejects] : waitingRows(link, place, workspace)) {
        std::erase_if(rejects, [&](const Reject& reject) {
            return only && causeOf(reject) != Cause(only->code, only->error, only->column);
        });
        if (rejects.empty())
            continue;
        Recipe settings = parseRecipe(toml, "_rowmend_rejects");
        settings.push = {
            .destination = place.destination, .table = place.table, .onError = ErrorPolicy::tolerant()};
        const bool allText = std::ranges::all_of(rejects, isValidUtf8, &Reject::record);
        settings.reading.open = {.encoding = allText ? "UTF-8" : ""};
        settings.reading.heal.dialect.headerLine = 1;
        settings.reading.heal.dialect.columns = settings.columns.size();
        // Every line here was meant as data, so none may pass for a report's.
        settings.reading.heal.repairsOff.add(
            {Kind::Title, Kind::Comment, Kind::Ruler, Kind::UnitsRow, Kind::Total, Kind::Trailer});
        std::vector<std::string> ids{place.destination.toStdString(), source ? source->fingerprint : ""};
        std::ranges::transform(rejects, std::back_inserter(ids), &Reject::id);
        const std::filesystem::path& path = paths.emplace_back(
            into / (stageFolderOf(place.table.toStdString()) + ".rejects." + digestOfAll(ids, 8) + ".csv"));
        if (folder.empty())
            workspace.create();
        QDir().mkpath(toQt(into.string()));
        // The same rows as before: the file may hold a person's edits.
        if (!stampOf(path) || !loadRejectOrigins(path))
            writeRejectFile(path, settings, rejects, source);
    }
    return paths;
}

HeaderRows headerRowsIn(const TablePlace& place, bool remove, const Workspace& workspace,
                        const Control& control)
{
    const Link link(place.destination, workspace, Link::Purpose::Read, control);
    const SqlDialect& sql = link.requireWarehouse().sql();
    HeaderRows found = findHeaderRows(sql, booksOfExisting(link, place).table());
    if (remove && found.count > 0)
        sql.connection().run({found.deletion}, control);
    return found;
}

} // namespace rowmend
