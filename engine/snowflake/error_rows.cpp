#include "engine/snowflake/error_rows.h"

#include "engine/base/ascii.h"
#include "engine/base/output_file.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/load_columns.h"
#include "engine/delivery/redaction.h"
#include "engine/snowflake/client/errors.h"
#include "engine/snowflake/client/rejected_rows.h"
#include "engine/snowflake/load/snowflake_session.h"
#include "engine/stage/parts.h"
#include "engine/text/decoder.h"
#include "engine/text/lines.h"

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
        if (payload && column.type.required && !column.isGenerated &&
            fieldNamed(*payload, column.name) == nullptr)
            payload->push_back({.key = column.name});
    }
    return payload;
}

// An INSERT that fails may log fewer columns than it had.
bool isDuplicateOf(const LoggedError& error, const Payload& inserted)
{
    const auto logged = error.origin.empty() ? readPayload(error.payload) : std::nullopt;
    return logged && std::ranges::all_of(*logged, [&](const PayloadField& field) {
               const PayloadField* const sent = fieldNamed(inserted, field.key);
               return field.form == PayloadField::Form::Null ||
                      (sent != nullptr && sent->value == field.value);
           });
}

// Decides which rows of the error table are still unresolved.
class OpenErrors {
public:
    explicit OpenErrors(const DeliveryLog& log)
        : m_table(log.table().name), m_known(RejectTable(log).ids(RejectTable::Which::All)),
          m_open(RejectTable(log).ids(RejectTable::Which::Open))
    {
        for (const Delivery& delivery : log.deliveries()) {
            if (delivery.withdrawn)
                m_withdrawn.insert(delivery.id);
        }
    }

    bool isOpen(const LoggedError& error) const
    {
        if (m_known.contains(error.id))
            return false;
        if (error.content == LoggedError::Content::FileRecord) {
            // The reject table has the rows of Rowmend's own parts, and any others that were fetched.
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

// Resolves rows of the error table in one transaction.
class ErrorResolution {
public:
    ErrorResolution(const TableRef& ref, const Workspace& workspace, const Control& control)
        : m_session(ref.destination, workspace, SnowflakeSession::Write, control), sql(m_session.sql()),
          log(m_session.logOfExisting(ref.table))
    {
        log.create();
        auto undo = qScopeGuard([this] { sql.connection().rollBack(); });
        log.beginLocked();
        readNewRows();
        undo.dismiss();
    }
    ErrorResolution(const ErrorResolution&) = delete;
    ErrorResolution& operator=(const ErrorResolution&) = delete;
    ~ErrorResolution() { sql.connection().rollBack(); }

    // Returns the ids of the open rows that are new since the last call.
    std::vector<std::string> readNewRows()
    {
        const OpenErrors openErrors(log);
        std::vector<std::string> ids;
        for (LoggedError& error : requireErrorTable(sql, log.table())) {
            if (m_seen.insert(error.id).second && openErrors.isOpen(error))
                m_open.emplace(ids.emplace_back(error.id), std::move(error));
        }
        return ids;
    }

    // Returns null once the row is resolved.
    const LoggedError* openRow(const std::string& id) const
    {
        return m_open.contains(id) ? &m_open.at(id) : nullptr;
    }

    void resolve(const std::string& id, const std::string& json)
    {
        const LoggedError error = std::move(m_open.extract(id).mapped());
        m_resolved.push_back(
            {.id = id, .file = error.origin, .code = error.code, .error = error.message, .record = json});
    }

    Count commit(const std::string& how)
    {
        std::vector<std::string> ids;
        std::ranges::transform(m_resolved, std::back_inserter(ids), &Reject::id);
        RejectTable(log).add(m_resolved, storedTime().toStdString());
        for (const Statement& statement : RejectTable(log).resolution(ids, how))
            sql.connection().run(statement);
        sql.connection().commit();
        return std::ssize(ids);
    }

private:
    SnowflakeSession m_session;
    std::map<std::string, LoggedError> m_open;
    std::set<std::string> m_seen;
    std::vector<Reject> m_resolved;

public:
    const SnowflakeDialect& sql;
    DeliveryLog log;
};

// A row that is rejected again is logged twice. The first entry has the whole row, so it stays open.
void resolveDuplicates(const std::vector<RowRepair>& rejected, ErrorResolution& resolution,
                       Reinsertion& outcome)
{
    std::vector<std::string> fresh = rejected.empty() ? std::vector<std::string>() : resolution.readNewRows();
    for (const RowRepair& repair : rejected) {
        const auto duplicate =
            std::ranges::find_if(fresh, [&, row = *readPayload(repair.json)](const std::string& id) {
                return isDuplicateOf(*resolution.openRow(id), row);
            });
        if (duplicate == fresh.end()) {
            resolution.resolve(repair.id, repair.json);
            continue;
        }
        outcome.refusals +=
            Messages::tr("%1: %2").arg(toQt(repair.id), toQt(resolution.openRow(*duplicate)->message));
        resolution.resolve(*duplicate, repair.json);
        fresh.erase(duplicate);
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

ErrorRows errorRowsOf(const TableRef& ref, const Workspace& workspace, const Control& control)
{
    const SnowflakeSession session(ref.destination, workspace, SnowflakeSession::Read, control);
    const SnowflakeDialect& sql = session.sql();
    const DeliveryLog log = session.logOfExisting(ref.table);
    auto errors = readErrorTable(sql, log.table());
    ErrorRows rows{errors.has_value(), log.table()};
    if (!errors)
        return rows;
    const OpenErrors openErrors(log);
    std::map<std::pair<std::string, std::string>, std::vector<ErrorRow>> byCause;
    for (const LoggedError& error : *errors) {
        if (openErrors.isOpen(error))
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

void startErrorLogging(const TableRef& ref, const Workspace& workspace, const Control& control)
{
    const SnowflakeSession session(ref.destination, workspace, SnowflakeSession::Write, control);
    turnErrorLoggingOn(session.sql(), session.logOfExisting(ref.table).table());
}

RepairVerdict judgeRepair(const std::string& json, const WarehouseTable& table)
{
    const std::optional<Payload> payload = readPayload(json);
    if (!payload || payload->empty())
        return {false, Messages::tr("This is not one valid JSON object with a key for each column.")};
    for (const PayloadField& field : *payload) {
        if (table.column(field.key) == nullptr)
            return {false, Messages::tr("Table %1 has no column “%2”. Rename the key, or take it out.")
                               .arg(toQt(table.name), toQt(field.key))};
    }
    RepairVerdict verdict{true};
    for (const TableColumn& column : table.columns) {
        const PayloadField* const field = fieldNamed(*payload, column.name);
        const bool isNull = field == nullptr || field->form == PayloadField::Form::Null;
        const TypeViolation violation = field == nullptr && column.isGenerated
                                            ? TypeViolation::None
                                            : column.type.check(isNull ? SqlValue() : field->value);
        //: %2 is such as "too long", and %3 a type.
        if (violation != TypeViolation::None && verdict.mayBeReinserted)
            verdict = {violation != TypeViolation::Missing,
                       Messages::tr("%1 is %2 (%3).")
                           .arg(toQt(column.name), violationTitle(violation),
                                violation == TypeViolation::Missing ? QStringLiteral("NOT NULL")
                                                                    : toQt(column.type.words()))};
    }
    return verdict;
}

Reinsertion reinsertRows(const TableRef& ref, const std::vector<RowRepair>& repairs,
                         const Workspace& workspace, const Control& control)
{
    ErrorResolution resolution(ref, workspace, control);
    const WarehouseTable& table = resolution.log.table();
    Reinsertion outcome;
    std::vector<RowRepair> rejected;
    std::set<std::string> tried;
    for (const RowRepair& repair : repairs) {
        const LoggedError* const error = resolution.openRow(repair.id);
        if (error == nullptr || !tried.insert(repair.id).second) {
            ++outcome.dealtWithEarlier;
            continue;
        }
        RepairVerdict verdict{false,
                              Messages::tr("Only the whole payload of a single row can be reinserted.")};
        if (ErrorRow{*error}.canBeReinserted())
            verdict = judgeRepair(repair.json, table);
        if (!verdict.mayBeReinserted) {
            outcome.refusals += Messages::tr("%1: %2").arg(toQt(repair.id), verdict.remark);
            continue;
        }
        // With error logging on, an INSERT does not fail. It logs the row again.
        const Statement insertion = insertionOf(resolution.sql, table, *readPayload(repair.json));
        const bool arrived = resolution.sql.connection().run(insertion).changed != 0;
        ++(arrived ? outcome.inserted : outcome.rejectedAgain);
        if (arrived)
            resolution.resolve(repair.id, repair.json);
        else
            rejected.push_back(repair);
    }
    resolveDuplicates(rejected, resolution, outcome);
    resolution.commit("reinserted");
    return outcome;
}

Count dismissRows(const TableRef& ref, const std::vector<std::string>& ids, const Workspace& workspace,
                  const Control& control)
{
    ErrorResolution resolution(ref, workspace, control);
    for (const std::string& id : ids) {
        if (resolution.openRow(id) != nullptr)
            resolution.resolve(id, {});
    }
    return resolution.commit("dismissed");
}

std::filesystem::path truncateErrors(const TableRef& ref, const Workspace& workspace, const Control& control)
{
    const SnowflakeSession session(ref.destination, workspace, SnowflakeSession::Write, control);
    const SnowflakeDialect& sql = session.sql();
    const DeliveryLog log = session.logOfExisting(ref.table);
    const OpenErrors openErrors(log);
    const std::vector<LoggedError> errors = requireErrorTable(sql, log.table());
    const auto requireNoneOpen = [&](Count open) {
        if (open != 0)
            throw Error(SnowflakeError::ErrorsRemain, ref.table.toStdString(), std::to_string(open));
    };
    requireNoneOpen(
        std::ranges::count_if(errors, [&](const LoggedError& error) { return openErrors.isOpen(error); }));

    const QString folder = workspace.folder() + QStringLiteral("/error-tables");
    prepareForWriting(workspace);
    QDir().mkpath(folder);
    std::filesystem::path path =
        toPath(folder) /
        (stageFolderOf(ref.table.toStdString()) + '.' +
         QDateTime::currentDateTimeUtc().toString(u"yyyyMMdd'T'HHmmsszzz").toStdString() + ".jsonl");
    OutputFile copy(path);
    for (const LoggedError& error : errors)
        copy.write(error.whole + '\n');
    copy.sync();
    // An error table cannot be locked, so new rows are checked for as late as possible.
    requireNoneOpen(errorTableSize(sql, log.table()) - std::ssize(errors));
    copy.commit();
    truncateErrorTable(sql, log.table());
    return path;
}

} // namespace rowmend
