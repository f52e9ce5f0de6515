#include "engine/jobs/loads/sql_heal_job.h"

#include "engine/jobs/loads/sql_heal_sides.h"
#include "engine/jobs/push/push_intent.h"
#include "engine/jobs/push/run_recording.h"
#include "engine/jobs/snowpipe/handover_books.h"
#include "engine/jobs/wording/push_wording.h"
#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/workspace/qt_text.h"
#include "engine/workspace/run_store.h"

#include <QScopeGuard>

namespace rowmend {
namespace {

// Marks the delivery's ranges as read by SQL, which the desktop never agrees with.
constexpr const char* readBySql = "sql";

class SqlHealing {
public:
    SqlHealing(const SqlHealRequest& request, const Workspace& workspace, Link::Purpose purpose,
               const Control& control)
        : m_workspace(workspace), m_control(control), m_recipe(loadRecipe(workspace, request.recipe)),
          m_name(request.source.section(u'/', -1)),
          m_options(settledOptions(m_name, request.options, m_recipe)),
          m_link(m_options.destination, workspace, purpose, control), m_warehouse(m_link.requireWarehouse()),
          m_healer(m_warehouse.sql(), sqlFeedOf(m_recipe)),
          m_side(sqlHealSide(m_link, m_healer, m_recipe, request.source, workspace, control))
    {
    }

    QString script()
    {
        const Books books = m_warehouse.booksOf(m_options.table.toStdString());
        Load load = plan(books, {.fingerprint = "…"});
        load.delivery.id = load.delivery.stagedAt = load.delivery.runId = "…";
        load.parts = {"…"};
        std::vector<std::string> sql = m_healer.landingSql();
        sql.push_back(m_side->landingSql());
        for (const std::vector<std::string>& more :
             {m_healer.healingSql(), m_side->unloadSql(load),
              m_warehouse.loadSql(books, load, m_side->insertSql(books.table(), load))})
            sql.insert(sql.end(), more.begin(), more.end());
        return scriptText(sql);
    }

    void carryOut(Run& run)
    {
        run.destination = m_options.destination;
        run.table = m_options.table;
        run.recipe = m_recipe.name;
        run.stopsLaterFiles = m_options.onError->stopsLaterFiles;
        bookHandovers(m_link, m_options.table.toStdString(), m_workspace, m_control);
        const Delivery source = m_side->describeSource();
        run.fingerprint = toQt(source.fingerprint);
        untilNotOvertaken([&] {
            const Books books = m_warehouse.booksOf(m_options.table.toStdString());
            Load load = plan(books, source);
            reconcileRuns(m_workspace, load.history);
            if (isDue(run, load, books)) {
                requireWithdrawable(load, books.table(), m_link);
                load.delivery.id = deliveryIdOf(load, m_recipe.columns);
                healAndLoad(run, load, books);
            }
        });
    }

private:
    Load plan(const Books& books, Delivery source)
    {
        const Target target = targetOf(m_link, &books);
        const ColumnPlan columns = planColumns({.columns = m_recipe.columns}, m_recipe, target);
        const std::string table = m_options.table.toStdString();
        requireLoadable(columns, table, target.names);
        if (!columns.tableDrift.added.empty() || (columns.tableDrift.any() && !m_options.acceptDrift))
            throw Error(Problem::ColumnDrift, table, driftText(columns.tableDrift).toStdString());
        std::map<std::size_t, ColumnType> types;
        for (const LoadColumn& column : columns.columns) {
            if (column.tableType)
                types[column.source] = *column.tableType;
        }
        m_healer.setTableTypes(std::move(types));
        Load load{.delivery = std::move(source),
                  .history = historyOf(books, handoversTo(m_link, table, m_workspace))};
        load.delivery.table = table;
        load.delivery.sourceName = m_name.toStdString();
        load.delivery.ranges = {{0, load.delivery.textBytes}};
        load.delivery.readings = readBySql;
        aimLoad(load, columns, books.table(), m_options, m_link);
        // Snowflake may only read an external stage.
        load.stageFolder = Link::userStageFolder(table);
        return load;
    }

    // SQL takes a file whole, so any earlier delivery of its content or its name must be settled first.
    bool isDue(Run& run, Load& load, const Books& books) const
    {
        TableHistory history{load.history};
        connectToTable(history, books, m_warehouse);
        Deliveries live;
        Deliveries sameName;
        const Delivery* same = nullptr;
        for (const Delivery& earlier : history.deliveries) {
            if (earlier.withdrawn)
                continue;
            live.push_back(&earlier);
            if (earlier.fingerprint == load.delivery.fingerprint ||
                earlier.fingerprint == m_side->formerFingerprint())
                same = &earlier;
            else if (haveOneName(earlier, load.delivery))
                sameName.push_back(&earlier);
        }
        const auto end = [&](RunStatus status, const QString& why) {
            run.status = status;
            run.error = why;
            return false;
        };
        const Resent resent = m_options.replaces.isEmpty() ? m_options.resent : Resent::Replace;
        const bool replacesTable = m_options.mode == LoadMode::Replace;
        // The desktop may have sent this file in several deliveries.
        const Deliveries own = same != nullptr ? toReplace({same}, live, {}) : Deliveries();
        const auto isGone = [&](const Delivery* each) { return history.rowsOf(*each) == 0; };
        Deliveries replaced;
        if (replacesTable && (same == nullptr || m_options.again || !tableMatches(own, history))) {
            load.emptiesTable = true;
            replaced = live;
        } else if (same != nullptr && m_options.again) {
            replaced = own;
        } else if (same != nullptr && history.lacksRowsOf(*same) && std::ranges::all_of(own, isGone)) {
            return end(RunStatus::Waiting, rowsAreGoneText(m_options.table));
        } else if (same != nullptr || (!sameName.empty() && resent == Resent::Skip)) {
            run.deliveryId = same != nullptr ? toQt(same->id) : QString();
            run.take({});
            return end(RunStatus::AlreadyDelivered, {});
        } else if (resent != Resent::Append) {
            replaced = resent == Resent::Replace ? toReplace(sameName, live, m_options) : Deliveries();
            if (replaced.empty() && !sameName.empty())
                return end(RunStatus::Waiting, resentText(m_options.table, earlierFilesOf(sameName, live)));
        }
        std::ranges::transform(replaced, std::back_inserter(load.withdrawals), &Delivery::id);
        return true;
    }

    Ledger heal()
    {
        OdbcConnection& connection = m_warehouse.sql().connection();
        m_side->land();
        if (m_recipe.reading.heal.dialect.headerLine != 0 &&
            connection.query(m_healer.headerCheckSql()).empty())
            throw Error(Problem::HeaderDiffers, m_name.toStdString(), m_recipe.name.toStdString());
        const std::vector<std::string> steps = m_healer.healingSql();
        for (std::size_t step = 0; step < steps.size(); ++step) {
            m_control.report(Phase::Inspecting, step, steps.size());
            connection.run({steps[step]});
        }
        Ledger ledger{.rawLines =
                          std::stoll(connection.query("SELECT count(*) FROM rowmend_raw").at(0).at(0))};
        for (const auto& row : connection.query(SqlHealer::tallySql())) {
            const Count count = std::stoll(row[2]);
            if (const auto* const fate = std::ranges::find(fateNames, row[0]); fate != fateNames.end())
                ledger.lines.at(static_cast<std::size_t>(fate - fateNames.begin())) += count;
            ledger.records += row[0] == "records" ? count : 0;
            ledger.healed += row[1] == "joined" ? count : 0;
            ledger.findings[indexOf(Kind::RepeatedHeader)] += row[1] == "repeated" ? count : 0;
        }
        ledger.findings[indexOf(Kind::SplitRecord)] = ledger.healed;
        ledger.toReview = ledger.linesOf(Fate::ToReview); // How many records they are is what is not known.
        if (!ledger.balances())
            throw Error(Problem::LedgerBroken, m_name.toStdString());
        return ledger;
    }

    std::vector<Reject> heldLines() const
    {
        const std::string settings = heldLineSettings(m_recipe);
        std::vector<Reject> held;
        for (auto& row : m_warehouse.sql().connection().run({SqlHealer::heldSql()}).rows)
            held.push_back(
                {.file = m_name.toStdString(),
                 .line = std::stoll(row[0]),
                 // Out of its file a total looks sound, so its code makes it wait for a person.
                 .code = row[2] == "1" ? std::string(nameOf(Kind::Total)) : heldBySql,
                 .error = (row[2] == "1" ? Words::tr("SQL takes this line for a total")
                                         : Words::tr("SQL is not sure of this line, or of one beside it"))
                              .toStdString(),
                 .record = std::move(row[1]),
                 .settings = settings,
                 .isRawLine = true});
        return held;
    }

    void healAndLoad(Run& run, Load& load, const Books& books)
    {
        const Ledger ledger = heal();
        run.take(ledger);
        if (m_options.onError->refuses(ledger) || std::cmp_greater(ledger.toReview, mostRejects)) {
            run.status = RunStatus::TooBroken;
            run.error = m_options.onError->refuses(ledger)
                            ? tooBrokenText(ledger, 0)
                            : Words::tr("SQL would hold back more than 50,000 lines. Push this file from the "
                                        "desktop instead.");
            return;
        }
        const Count removed =
            ledger.records == 0 && !m_options.allowIncomplete ? m_warehouse.rowsToRemove(books, load) : 0;
        if (removed > 0) {
            run.status = RunStatus::Waiting;
            run.error = emptyReplacementText(m_options.table, removed);
            return;
        }
        load.delivery.records = ledger.records;
        beginDelivery(run, load.delivery, m_workspace);
        const auto cleanUp = qScopeGuard([&] {
            try {
                m_side->removeUnloaded(load);
            } catch (const std::exception&) {
                run.notes += Words::tr("The unloaded records are still in %1.").arg(toQt(load.stageFolder));
            }
        });
        m_side->unload(load);
        const Loaded loaded = m_warehouse.load(
            load,
            [&](const WarehouseTable& table) {
                Loaded inserted = m_side->insert(table, load);
                if (!inserted.rejects.empty() &&
                    m_options.onError->refuses(ledger, std::ssize(inserted.rejects)))
                    throw RejectError(Problem::OverErrorLimit, load.delivery.table, inserted.rejects.front());
                std::ranges::move(heldLines(), std::back_inserter(inserted.rejects));
                return inserted;
            },
            m_control);
        endDelivery(run, load, loaded, m_link, m_workspace);
        if (ledger.toReview > 0)
            run.notes += Words::tr("The held-back lines wait among the table's rejected rows, to be reviewed "
                                   "on the desktop (rowmend rejects).");
    }

    const Workspace& m_workspace;
    const Control& m_control;
    Recipe m_recipe;
    QString m_name;
    PushOptions m_options;
    Link m_link;
    Warehouse& m_warehouse;
    SqlHealer m_healer;
    std::unique_ptr<SqlHealSide> m_side;
};

} // namespace

QString sqlHealScript(const SqlHealRequest& request, const Workspace& workspace, const Control& control)
{
    return SqlHealing(request, workspace, Link::Purpose::Read, control).script();
}

Run healInWarehouse(const SqlHealRequest& request, const Workspace& workspace, const Control& control)
{
    const QString name = request.source.section(u'/', -1);
    return recordRun(name, settledOptions(name, request.options, {}), workspace, control, [&](Run& run) {
        SqlHealing(request, workspace, Link::Purpose::Write, control).carryOut(run);
    });
}

} // namespace rowmend
