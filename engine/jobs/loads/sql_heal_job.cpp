#include "engine/jobs/loads/sql_heal_job.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/configure_load.h"
#include "engine/delivery/delivery_plan.h"
#include "engine/delivery/errors.h"
#include "engine/delivery/loader.h"
#include "engine/delivery/run_progress.h"
#include "engine/delivery/sql_feed.h"
#include "engine/heal/errors.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/push_messages.h"
#include "engine/jobs/open_destination.h"
#include "engine/jobs/open_source.h"
#include "engine/jobs/push/push_steps.h"
#include "engine/warehouse/sql_heal_backend.h"
#include "engine/workspace/push_lock.h"
#include "engine/workspace/recipe_store.h"
#include "engine/workspace/run_store.h"

#include <QScopeGuard>

namespace rowmend {
namespace {

// This read digest never equals one that the desktop computes.
constexpr const char* readBySql = "sql";

class SqlHealing {
public:
    SqlHealing(const SqlHealRequest& request, const Workspace& workspace, DestinationSession::Purpose purpose,
               const Control& control)
        : m_recipe(loadRecipe(workspace, request.recipe)), m_name(request.source.section(u'/', -1)),
          m_options(withDefaults(m_name, request.options, m_recipe)),
          m_session(openDestination(m_options.destination, workspace, purpose, control)),
          m_warehouse(m_session->requireWarehouse()),
          m_healer(m_warehouse.sql(), sqlFeedOf(m_recipe, m_options)),
          m_backend(m_warehouse.sql().healBackend(m_healer, sourceAt(request.source)))
    {
        if (!m_backend)
            throw Error(DeliveryError::NoSqlHealer, m_options.destination.toStdString());
    }

    QString script()
    {
        const DeliveryLog log = m_warehouse.logOf(m_options.table.toStdString());
        Load load = plan(log, {.fingerprint = "…"});
        load.delivery.id = load.delivery.stagedAt = load.delivery.runId = "…";
        load.parts = {"…"};
        std::vector<std::string> sql = m_healer.landingSql();
        sql.push_back(m_backend->landingSql());
        for (const std::vector<std::string>& more :
             {m_healer.healingSql(), m_backend->unloadSql(load),
              m_warehouse.loadSql(
                  log, load, [&](const WarehouseTable& table) { return m_backend->insertSql(table, load); })})
            sql.insert(sql.end(), more.begin(), more.end());
        return scriptText(sql);
    }

    void execute(Run& run)
    {
        run.destination = m_options.destination;
        run.table = m_options.table;
        run.recipe = m_recipe.name;
        run.stopsLaterFiles = m_options.onError->stopsLaterFiles;
        // Deliveries that are still under way count too, since their table may have been dropped.
        if (const std::string table = m_options.table.toStdString();
            !m_session->unloggedDeliveries(table).empty())
            m_session->logEnded(
                table, PushLock(m_options.destination, m_session->workspace(), m_session->control()));
        const Delivery source = m_backend->describeSource();
        run.fingerprint = toQt(source.fingerprint);
        retryOnConcurrentModification([&] {
            const DeliveryLog log = m_warehouse.logOf(m_options.table.toStdString());
            Load load = plan(log, source);
            reconcileRuns(m_session->workspace(), load.history);
            if (needsLoading(run, load, log)) {
                requireWithdrawable(load, log.table(), *m_session);
                load.delivery.id = deliveryIdOf(load, m_recipe.columns);
                healAndLoad(run, load, log);
            }
        });
    }

private:
    SqlHealSource sourceAt(const QString& name) const
    {
        const OpenOptions& options = m_recipe.reading.open;
        const auto open = [this, name, options] {
            return openSource(toPath(name), options, m_session->workspace(), m_session->control());
        };
        return {name.toStdString(), options.encoding, open, m_session->control()};
    }

    Load plan(const DeliveryLog& log, Delivery source)
    {
        const Target target = targetOf(*m_session, &log);
        const ColumnPlan columns = planColumns({.columns = m_recipe.columns}, m_recipe, target);
        const std::string table = m_options.table.toStdString();
        requireLoadable(columns, table, target.names);
        if (!columns.tableDrift.added.empty() || (columns.tableDrift.any() && !m_options.acceptDrift))
            throw Error(DeliveryError::ColumnDrift, table, driftText(columns.tableDrift).toStdString());
        std::map<std::size_t, ColumnType> types;
        for (const LoadColumn& column : columns.columns) {
            if (column.tableType)
                types[column.source] = *column.tableType;
        }
        m_healer.setTableTypes(std::move(types));
        Load load{.delivery = std::move(source), .history = m_session->history(table, log)};
        load.delivery.table = table;
        load.delivery.sourceName = m_name.toStdString();
        load.delivery.ranges = {{0, load.delivery.textBytes}};
        load.delivery.readDigest = readBySql;
        configureLoad(load, columns, log.table(), m_options, *m_session);
        m_backend->setStageFolder(load);
        return load;
    }

    // SQL loads only whole files, so earlier deliveries of this content or name decide what happens. Returns
    // false, with the reason in the run, if nothing is to be loaded.
    bool needsLoading(Run& run, Load& load, const DeliveryLog& log) const
    {
        TableHistory history;
        history.deliveries = load.history;
        history.connect(log, m_warehouse);
        Deliveries live;
        Deliveries sameName;
        const Delivery* same = nullptr;
        for (const Delivery& earlier : history.deliveries) {
            if (earlier.withdrawn)
                continue;
            live.push_back(&earlier);
            if (earlier.fingerprint == load.delivery.fingerprint ||
                earlier.fingerprint == m_backend->formerFingerprint())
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
        if (replacesTable && (same == nullptr || m_options.again || !history.tableMatches(own))) {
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
        m_backend->land();
        if (!m_healer.headerMatches())
            throw Error(DeliveryError::HeaderDiffers, m_name.toStdString(), m_recipe.name.toStdString());
        const Ledger ledger = m_healer.heal(m_session->control());
        if (!ledger.balances())
            throw Error(HealError::LedgerBroken, m_name.toStdString());
        return ledger;
    }

    void healAndLoad(Run& run, Load& load, const DeliveryLog& log)
    {
        const Ledger ledger = heal();
        run.take(ledger);
        if (m_options.onError->refuses(ledger) || std::cmp_greater(ledger.toReview, mostRejects)) {
            run.status = RunStatus::TooBroken;
            run.error = m_options.onError->refuses(ledger)
                            ? tooBrokenText(ledger, 0)
                            : Messages::tr("SQL would hold back more than 50,000 lines. Push this file from "
                                           "the desktop instead.");
            return;
        }
        const Count removed =
            ledger.records == 0 && !m_options.allowIncomplete ? m_warehouse.rowsToRemove(log, load) : 0;
        if (removed > 0) {
            run.status = RunStatus::Waiting;
            run.error = emptyReplacementText(m_options.table, removed);
            return;
        }
        load.delivery.records = ledger.records;
        beginDelivery(run, load.delivery, m_session->workspace());
        const auto cleanUp = qScopeGuard([&] {
            try {
                m_backend->removeUnloaded(load);
            } catch (const std::exception&) {
                run.notes +=
                    Messages::tr("The unloaded records are still in %1.").arg(toQt(load.stageFolder));
            }
        });
        m_backend->unload(load);
        const auto insert = [&](const WarehouseTable& table) {
            Loaded inserted = m_backend->insert(table, load);
            requireWithinLimit(inserted, load, table, *m_options.onError, ledger, 0);
            std::ranges::move(m_healer.heldLines(m_name.toStdString(), heldLineSettings(m_recipe)),
                              std::back_inserter(inserted.rejects));
            return inserted;
        };
        endDelivery(run, load, m_warehouse.load(load, insert, m_session->control()), *m_session);
        if (ledger.toReview > 0)
            run.notes += translated(Sentence::tr("The held-back lines wait among the table's rejected rows, "
                                                 "to be reviewed on the desktop{1}.")
                                        .withHints("rowmend rejects"));
    }

    Recipe m_recipe;
    QString m_name;
    PushOptions m_options;
    std::unique_ptr<DestinationSession> m_session;
    Warehouse& m_warehouse;
    SqlHealer m_healer;
    std::unique_ptr<SqlHealBackend> m_backend;
};

} // namespace

QString sqlHealScript(const SqlHealRequest& request, const Workspace& workspace, const Control& control)
{
    return SqlHealing(request, workspace, DestinationSession::Read, control).script();
}

Run healInWarehouse(const SqlHealRequest& request, const Workspace& workspace, const Control& control)
{
    const QString name = request.source.section(u'/', -1);
    return recordRun(name, withDefaults(name, request.options, {}), workspace, control, [&](Run& run) {
        SqlHealing(request, workspace, DestinationSession::Write, control).execute(run);
    });
}

} // namespace rowmend
