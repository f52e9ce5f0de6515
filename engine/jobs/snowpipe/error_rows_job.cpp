#include "engine/jobs/snowpipe/error_rows_job.h"

#include "engine/jobs/push/link.h"
#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/stage/parts.h"
#include "engine/text/ascii.h"
#include "engine/text/decoder.h"
#include "engine/text/lines.h"
#include "engine/text/output_file.h"
#include "engine/workspace/qt_text.h"

#include <QDir>
#include <QScopeGuard>

namespace rowmend {
namespace {

const PayloadField* fieldNamed(const Payload& payload, std::string_view name)
{
    const auto found = std::ranges::find(payload, lowered(name),
                                         [](const PayloadField& field) { return lowered(field.key); });
    return found == payload.end() ? nullptr : &*found;
}

std::optional<Payload> proposalFor(const LoggedError& error, const WarehouseTable& table)
{
    if (error.isTruncated || error.content == LoggedError::Content::FileRecord)
        return std::nullopt;
    Decoder western("windows-1252");
    std::optional<Payload> payload = readBrokenPayload(decodeStrayBytes(error.payload, western));
    for (const TableColumn& column : table.columns) {
        if (payload && column.type.required && !column.fillsItself &&
            fieldNamed(*payload, column.name) == nullptr)
            payload->push_back({.key = column.name});
    }
    return payload;
}

// An INSERT that fails may log fewer columns than it had.
bool isEchoOf(const LoggedError& error, const Payload& inserted)
{
    const auto logged = error.origin.empty() ? readPayload(error.payload) : std::nullopt;
    return logged && std::ranges::all_of(*logged, [&](const PayloadField& field) {
               const PayloadField* const sent = fieldNamed(inserted, field.key);
               return field.form == PayloadField::Form::Null ||
                      (sent != nullptr && sent->value == field.value);
           });
}

// Tells the rows that nobody has dealt with.
class ErrorLedger {
public:
    explicit ErrorLedger(const Books& books)
        : m_table(books.table().name), m_known(books.rejectIds(false)), m_open(books.rejectIds(true))
    {
        for (const Delivery& delivery : books.deliveries()) {
            if (delivery.withdrawn)
                m_withdrawn.insert(delivery.id);
        }
    }

    bool isOpen(const LoggedError& error) const
    {
        if (m_known.contains(error.id))
            return false;
        if (error.content == LoggedError::Content::FileRecord) {
            // Our own loads keep their rejected rows in the books, and those of others can be fetched there.
            const std::string fetched =
                foreignRejectId(m_table, error.origin, std::string(withoutLineEnd(error.payload)), 1);
            return !isPartName(error.origin) && (!m_known.contains(fetched) || m_open.contains(fetched));
        }
        // The row of a delivery that has been withdrawn must not come back.
        const auto payload = m_withdrawn.empty() ? std::nullopt : readPayload(error.payload);
        const PayloadField* const delivery = payload ? fieldNamed(*payload, "_delivery_id") : nullptr;
        const auto isItsChannel = [&](const std::string& id) {
            return error.origin.ends_with(upperCased(id));
        };
        return (delivery == nullptr || !m_withdrawn.contains(delivery->value)) &&
               std::ranges::none_of(m_withdrawn, isItsChannel);
    }

private:
    std::string m_table;
    std::set<std::string> m_known;
    std::set<std::string> m_open;
    std::set<std::string> m_withdrawn;
};

// One transaction in which rows of the error table are dealt with.
class Dealing {
public:
    Dealing(const TablePlace& place, const Workspace& workspace, const Control& control)
        : m_link(place.destination, workspace, Link::Purpose::Write, control), sql(m_link.requireSnowflake()),
          books(m_link.booksOfExisting(place.table))
    {
        books.create();
        auto undo = qScopeGuard([this] { sql.connection().rollBack(); });
        books.beginLocked();
        readNewRows();
        undo.dismiss();
    }
    Dealing(const Dealing&) = delete;
    Dealing& operator=(const Dealing&) = delete;
    ~Dealing() { sql.connection().rollBack(); }

    // Gives the ids of the open rows that were not there at the last reading.
    std::vector<std::string> readNewRows()
    {
        const ErrorLedger ledger(books);
        std::vector<std::string> ids;
        for (LoggedError& error : requireErrorTable(sql, books.table())) {
            if (m_seen.insert(error.id).second && ledger.isOpen(error))
                m_open.emplace(ids.emplace_back(error.id), std::move(error));
        }
        return ids;
    }

    // Null once it has been dealt with.
    const LoggedError* openRow(const std::string& id) const
    {
        return m_open.contains(id) ? &m_open.at(id) : nullptr;
    }

    void settle(const std::string& id, const std::string& json)
    {
        const LoggedError error = std::move(m_open.extract(id).mapped());
        m_settled.push_back(
            {.id = id, .file = error.origin, .code = error.code, .error = error.message, .record = json});
    }

    Count commit(const std::string& how)
    {
        std::vector<std::string> ids;
        std::ranges::transform(m_settled, std::back_inserter(ids), &Reject::id);
        books.addRejects(m_settled, storedTime().toStdString());
        for (const Statement& statement : books.resolution(ids, how))
            sql.connection().run(statement);
        sql.connection().commit();
        return std::ssize(ids);
    }

private:
    Link m_link;
    std::map<std::string, LoggedError> m_open;
    std::set<std::string> m_seen;
    std::vector<Reject> m_settled;

public:
    const SnowflakeDialect& sql;
    Books books;
};

// Each is now in the error table twice. The first has the whole row, so that is the one to stay open.
void settleEchoes(const std::vector<RowRepair>& rejected, Dealing& dealing, Reinsertion& outcome)
{
    std::vector<std::string> fresh = rejected.empty() ? std::vector<std::string>() : dealing.readNewRows();
    for (const RowRepair& repair : rejected) {
        const auto echo =
            std::ranges::find_if(fresh, [&, row = *readPayload(repair.json)](const std::string& id) {
                return isEchoOf(*dealing.openRow(id), row);
            });
        if (echo == fresh.end()) {
            dealing.settle(repair.id, repair.json);
            continue;
        }
        outcome.refusals += Words::tr("%1: %2").arg(toQt(repair.id), toQt(dealing.openRow(*echo)->message));
        dealing.settle(*echo, repair.json);
        fresh.erase(echo);
    }
}

} // namespace

Count ErrorRows::openCount() const
{
    Count count = 0;
    for (const ErrorGroup& group : open)
        count += std::ssize(group.rows);
    return count;
}

ErrorRows errorRowsOf(const TablePlace& place, const Workspace& workspace, const Control& control)
{
    const Link link(place.destination, workspace, Link::Purpose::Read, control);
    const SnowflakeDialect& sql = link.requireSnowflake();
    const Books books = link.booksOfExisting(place.table);
    auto errors = readErrorTable(sql, books.table());
    ErrorRows rows{errors.has_value(), books.table()};
    if (!errors)
        return rows;
    const ErrorLedger ledger(books);
    std::map<std::pair<std::string, std::string>, std::vector<ErrorRow>> byCause;
    for (const LoggedError& error : *errors) {
        if (ledger.isOpen(error))
            byCause[{error.code, withoutQuotedValues(error.message)}].push_back(
                {error, proposalFor(error, rows.table)});
        else
            ++rows.dealtWith;
    }
    for (auto& [cause, members] : byCause)
        rows.open.push_back({cause.first, cause.second, std::move(members)});
    std::ranges::stable_sort(rows.open, std::greater(),
                             [](const ErrorGroup& group) { return group.rows.size(); });
    return rows;
}

void startErrorLogging(const TablePlace& place, const Workspace& workspace, const Control& control)
{
    const Link link(place.destination, workspace, Link::Purpose::Write, control);
    turnErrorLoggingOn(link.requireSnowflake(), link.booksOfExisting(place.table).table());
}

RepairVerdict judgeRepair(const std::string& json, const WarehouseTable& table)
{
    const std::optional<Payload> payload = readPayload(json);
    if (!payload || payload->empty())
        return {false, Words::tr("This is not one valid JSON object with a key for each column.")};
    for (const PayloadField& field : *payload) {
        if (table.column(field.key) == nullptr)
            return {false, Words::tr("Table %1 has no column “%2”. Rename the key, or take it out.")
                               .arg(toQt(table.name), toQt(field.key))};
    }
    RepairVerdict verdict{true};
    for (const TableColumn& column : table.columns) {
        const PayloadField* const field = fieldNamed(*payload, column.name);
        const bool isNull = field == nullptr || field->form == PayloadField::Form::Null;
        const Misfit misfit = field == nullptr && column.fillsItself
                                  ? Misfit::None
                                  : column.type.check(isNull ? SqlValue() : field->value);
        //: %2 is such as "too long", and %3 a type.
        if (misfit != Misfit::None && verdict.mayBeReinserted)
            verdict = {
                misfit != Misfit::Missing,
                Words::tr("%1 is %2 (%3).")
                    .arg(toQt(column.name), misfitTitle(misfit),
                         misfit == Misfit::Missing ? QStringLiteral("NOT NULL") : toQt(column.type.words()))};
    }
    return verdict;
}

Reinsertion reinsertRows(const TablePlace& place, const std::vector<RowRepair>& repairs,
                         const Workspace& workspace, const Control& control)
{
    Dealing dealing(place, workspace, control);
    const WarehouseTable& table = dealing.books.table();
    Reinsertion outcome;
    std::vector<RowRepair> rejected;
    std::set<std::string> tried;
    for (const RowRepair& repair : repairs) {
        const LoggedError* const error = dealing.openRow(repair.id);
        if (error == nullptr || !tried.insert(repair.id).second) {
            ++outcome.dealtWithEarlier;
            continue;
        }
        const RepairVerdict verdict =
            ErrorRow{*error}.canBeReinserted()
                ? judgeRepair(repair.json, table)
                : RepairVerdict{false,
                                Words::tr("Only the whole payload of a single row can be reinserted.")};
        if (!verdict.mayBeReinserted) {
            outcome.refusals += Words::tr("%1: %2").arg(toQt(repair.id), verdict.remark);
            continue;
        }
        // With error logging on, an INSERT does not fail. It logs the row again.
        const bool arrived = dealing.sql.connection()
                                 .run(insertionOf(dealing.sql, table, *readPayload(repair.json)))
                                 .changed != 0;
        ++(arrived ? outcome.inserted : outcome.rejectedAgain);
        if (arrived)
            dealing.settle(repair.id, repair.json);
        else
            rejected.push_back(repair);
    }
    settleEchoes(rejected, dealing, outcome);
    dealing.commit("reinserted");
    return outcome;
}

Count dismissRows(const TablePlace& place, const std::vector<std::string>& ids, const Workspace& workspace,
                  const Control& control)
{
    Dealing dealing(place, workspace, control);
    for (const std::string& id : ids) {
        if (dealing.openRow(id) != nullptr)
            dealing.settle(id, {});
    }
    return dealing.commit("dismissed");
}

std::filesystem::path truncateErrors(const TablePlace& place, const Workspace& workspace,
                                     const Control& control)
{
    const Link link(place.destination, workspace, Link::Purpose::Write, control);
    const SnowflakeDialect& sql = link.requireSnowflake();
    const Books books = link.booksOfExisting(place.table);
    const ErrorLedger ledger(books);
    const std::vector<LoggedError> errors = requireErrorTable(sql, books.table());
    const auto requireNoneOpen = [&](Count open) {
        if (open != 0)
            throw Error(Problem::ErrorsRemain, place.table.toStdString(), std::to_string(open));
    };
    requireNoneOpen(
        std::ranges::count_if(errors, [&](const LoggedError& error) { return ledger.isOpen(error); }));

    const QString folder = workspace.folder() + QStringLiteral("/error-tables");
    prepareForWriting(workspace);
    QDir().mkpath(folder);
    std::filesystem::path path =
        toPath(folder) /
        (stageFolderOf(place.table.toStdString()) + '.' +
         QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd'T'HHmmsszzz").toStdString() + ".jsonl");
    OutputFile copy(path);
    for (const LoggedError& error : errors)
        copy.write(error.whole + '\n');
    copy.sync();
    // Nothing can lock an error table, so this look comes as late as it can.
    requireNoneOpen(errorTableSize(sql, books.table()) - std::ssize(errors));
    copy.commit();
    truncateErrorTable(sql, books.table());
    return path;
}

} // namespace rowmend
