#include "engine/jobs/push/push_steps.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/errors.h"
#include "engine/delivery/loader.h"
#include "engine/delivery/plan_values.h"
#include "engine/delivery/run_progress.h"
#include "engine/heal/aligned_rows.h"
#include "engine/jobs/alerts/alert_rules.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/push_messages.h"
#include "engine/jobs/messages/value_messages.h"
#include "engine/jobs/recipe_job.h"
#include "engine/stage/s3_bucket.h"
#include "engine/warehouse/errors.h"
#include "engine/workspace/delivery_store.h"
#include "engine/workspace/run_decision_store.h"
#include "engine/workspace/run_store.h"

#include <ranges>

namespace rowmend {
namespace {

// Lists what was renamed, left out or guessed in the load.
QStringList loadNotes(const Review& review, const PushPreview& preview)
{
    QStringList notes;
    const Dialect& dialect = review.dialect();
    std::vector<std::string> leftOut = dialect.columns;
    for (const LoadColumn& column : std::views::reverse(preview.columns.columns)) {
        if (const std::string& name = dialect.columns[column.source];
            name != column.name && upperCased(name) != column.name)
            notes.prepend(Messages::tr("Column “%1” is loaded as “%2”.").arg(toQt(name), toQt(column.name)));
        leftOut.erase(leftOut.begin() + static_cast<std::ptrdiff_t>(column.source));
    }
    if (preview.alreadyDelivered > 0)
        notes += Messages::tr("Records that earlier pushes had sent already: %1.")
                     .arg(numberText(preview.alreadyDelivered));
    if (!leftOut.empty())
        notes += Messages::tr("Left out of the load: %1.").arg(namesText(leftOut));
    for (const Drift* const drift : {&preview.recipeDrift, &preview.columns.tableDrift}) {
        if (drift->any())
            notes += Messages::tr("Column drift was accepted (%1).").arg(driftText(*drift));
    }
    if (!preview.addedColumns.empty())
        notes += Messages::tr("Added to the table: %1.").arg(namesText(preview.addedColumns));
    if (!preview.emptyColumns.empty())
        notes += Messages::tr("The file lacks columns that were added to the table later: %1.")
                     .arg(namesText(preview.emptyColumns));
    notes += conversionNotes(preview.columns);
    notes += totalsText(review);
    if (!preview.canBeWithdrawn && !preview.warehouse.isEmpty())
        notes += Messages::tr("Table %1 lacks the columns that say where a row came from, so this load "
                              "cannot be taken out again.")
                     .arg(preview.table);
    if (const auto header = review.findFrom(0, true, {.kinds = {Kind::DamagedHeader}}))
        notes += whyText(*header, dialect);
    if (isIncomplete(review))
        notes += incompleteText(review);
    notes.removeDuplicates();
    return notes;
}

// The held-back records are too few to show their formats, so they keep those of their file.
Recipe heldRecordSettings(const OpenedFile& file, const ColumnPlan& columns, const PushOptions& options)
{
    Recipe settings = withFormatsOf(columns, file.review.dialect(), recipeFrom(file));
    settings.push = layered(options, settings.push);
    // They are stored as lines of the inspected text, which is delimited whatever the file was.
    if (file.review.inspection().text().origin().cells)
        settings.reading.open = {};
    pinSyntax(settings.reading, file.review.inspection());
    settings.reading.heal.dialect.section.reset();
    return settings;
}

// Returns whether a person asked to replace an earlier file's rows, and none of the table's files matched.
bool replacesNothing(const LoadRequest& request, const DeliveryPlan& plan, const PushOptions& options)
{
    return options.resent == Resent::Replace && !options.isAutomatic && !request.file.settings.origins &&
           plan.relatedIds.empty() && request.load.withdrawals.empty() &&
           !std::ranges::all_of(request.load.history, &Delivery::withdrawn);
}

// Counts the healed and held-back records by the file's column. Damage in no one column has the key -1.
std::map<int, Count> findingsByColumn(const Review& review)
{
    std::map<int, Count> counts;
    const auto count = [&](const Decision& decision, std::string_view raw) {
        if (fateOf(decision) == Fate::Healed || decision.heldBack())
            ++counts[damagedColumnOf(decision, raw)];
        return true;
    };
    TextBuffer buffer;
    for (std::size_t index = 0; index < review.blockCount(); ++index) {
        // Only an encoding repair needs its raw text, so most blocks are not read again.
        if (const Block block = review.blockAt(index);
            block.kinds.intersects({Kind::WrongEncoding, Kind::Mojibake})) {
            review.forEachPiece(review.load(index, buffer), [&](const Piece& piece) {
                return piece.decision == nullptr || count(*piece.decision, piece.raw);
            });
        } else if (review.mayHold(block, {})) {
            for (const Decision& decision : review.decisionsOf(block))
                count(decision, {});
        }
    }
    return counts;
}

std::vector<ColumnDamage> mostDamagedColumns(const std::map<int, Count>& counts, const Dialect& dialect)
{
    constexpr std::size_t mostColumns = 20;
    const std::vector<std::string> names = columnKeys(dialect);
    std::vector<ColumnDamage> columns;
    for (const auto& [column, findings] : counts) {
        if (column >= 0 && column < std::ssize(names))
            columns.push_back({toQt(names[static_cast<std::size_t>(column)]), findings});
    }
    std::ranges::stable_sort(columns, std::greater(), &ColumnDamage::findings);
    columns.resize(std::min(columns.size(), mostColumns));
    return columns;
}

void describeRejections(Run& run, const Review& review, const DeliveryPlan& plan, const ColumnPlan& columns)
{
    run.redactions.emplace_back(
        rejectedText(plan.rejected, *plan.firstRejection, columns),
        rejectedText(plan.rejected, *plan.firstRejection, columns, Quoting::WithoutValues));
    std::map<int, Count> counts = findingsByColumn(review);
    for (const auto& [column, rejected] : plan.rejectedByColumn)
        counts[static_cast<int>(columns.columns[column].source)] += rejected;
    run.damagedColumns = mostDamagedColumns(counts, review.dialect());
}

} // namespace

std::string sourcePathOf(const std::filesystem::path& path)
{
    const auto stamp = stampOfSource(path);
    return path == "-" || (stamp && !stamp->regular) ? "" : wholePath(path).string();
}

void describeFile(Run& run, const OpenedFile& file, const PushOptions& options, const Workspace& workspace)
{
    const Summary summary = file.review.summary();
    run.fileName = toQt(sourceNameOf(file.review));
    run.location = toQt(sourceLocationOf(file.review, options));
    run.destination = options.destination;
    run.table = options.table;
    run.recipe = file.settings.recipe.name;
    run.fingerprint = toQt(summary.fingerprint);
    run.take(summary.ledger);
    run.seen = file.review.seenCount();
    run.damagedColumns = mostDamagedColumns(findingsByColumn(file.review), file.review.dialect());
    run.sourcePath = sourcePathOf(file.review.inspection().text().origin().path);
    if (const QString text = settingsText(file.settings);
        !text.isEmpty() && file.settings.ambiguousRecipes.isEmpty())
        run.notes += text;
    if (const QString text = unreadContentsText(file.review); !text.isEmpty())
        run.notes += text;
    run.stopsLaterFiles = options.onError->stopsLaterFiles;
    storeRunDecisions(workspace, run, file.review);
}

QStringList missingRowsNotes(const DeliveryPlan& plan, const QString& table)
{
    QStringList notes;
    if (plan.lacksSomeRows)
        notes += translated(Sentence::tr("Some rows that this file sent earlier are no longer in table %1. "
                                         "Send it again if they are to come back{1}.")
                                .withHints("--again"))
                     .arg(table);
    if (plan.rowsUpdatedSince > 0)
        notes += translated(Sentence::tr("Later files have updated rows of this one in table %1 (%2). Merge "
                                         "it again if its own values are to come back{1}.")
                                .withHints("--again"))
                     .arg(table, numberText(plan.rowsUpdatedSince));
    if (plan.mayLackRows)
        notes += translated(Sentence::tr(
                                "Table %1 has fewer rows than were delivered, and without _delivery_id it is "
                                "not known whose are missing. To be sure, push all its files together{1}.")
                                .withHints("--mode replace"))
                     .arg(table);
    return notes;
}

void deliver(Run& run, const OpenedFile& file, const PushOptions& options, DestinationSession& session,
             const PushLock& lock)
{
    const Workspace& workspace = session.workspace();
    const auto loader = session.makeLoader([&](const Run& ended) { raiseRunAlerts(ended, workspace); });
    std::optional<InterruptedDelivery> interrupted = loader->resumePending(run, options, lock);
    retryOnConcurrentModification([&] {
        PushPlan planned = planPush(file, options, session);
        const DeliveryPlan& plan = planned.plan;
        const PushPreview& preview = planned.preview;
        if (session.warehouse() == nullptr || !session.warehouse()->sql().connection().isInTransaction())
            reconcileRuns(workspace, plan.load.history, session.warehouse() == nullptr);
        if (session.warehouse() == nullptr)
            markStaged(workspace, run.destination, plan.load.history);
        run.conflicts = plan.conflicts;
        run.alreadyDelivered = plan.alreadyDelivered;
        run.rejected = plan.rejected;
        run.duplicates = plan.duplicates;
        if (plan.rejected > 0)
            describeRejections(run, file.review, plan, preview.columns);
        run.notes += missingRowsNotes(plan, run.table);
        if (auto earlier = std::exchange(interrupted, std::nullopt); earlier && !preview.createsTable) {
            if (preview.outcome == RunStatus::AlreadyDelivered) {
                run.alreadyDelivered -= earlier->records;
                earlier->finish(&run);
                return;
            }
            earlier->finish(nullptr);
            throw ConcurrentModification(options.table.toStdString());
        }
        if (preview.outcome == RunStatus::Loaded) {
            LoadRequest request{file,
                                preview.columns,
                                std::move(planned.plan.load),
                                *options.onError,
                                file.settings.origins ? Recipe()
                                                      : heldRecordSettings(file, preview.columns, options),
                                preview.createsTable};
            loader->load(run, request, lock);
            if (planned.index != nullptr)
                planned.index->addLoaded(request.load.delivery);
            run.notes += loadNotes(file.review, preview);
            if (options.addsColumns)
                run.notes += growRecipe(file, preview.columns, workspace);
            if (replacesNothing(request, plan, options))
                run.notes += translated(
                    Sentence::tr("No earlier file has this name, so no rows were replaced. If this file "
                                 "corrects one of another name, push it again and name that delivery{1}.")
                        .withHints("--replaces DELIVERY"));
            run.error = QStringList{preview.message, run.error}.join(u' ').trimmed();
            return;
        }
        run.status = preview.outcome;
        if (preview.stopsOnDrift) {
            run.errorCode = DeliveryError::ColumnDrift;
            run.waitReason = WaitReason::Drift;
        } else if (preview.columns.question || !file.review.inspection().questions().empty()) {
            run.waitReason = WaitReason::Question;
        }
        run.error = preview.message;
        if (preview.stopsOnDrift && preview.namesMayBeValues)
            run.setError(
                preview.message,
                Messages::tr("Column drift: most of the file's columns are unknown. It may have no header."));
        run.deliveryId =
            run.delivered() && !plan.relatedIds.empty() ? toQt(plan.relatedIds.back()) : QString();
        if (run.delivered())
            run.error = plan.rejected > 0 ? rejectedText(plan.rejected, *plan.firstRejection, preview.columns)
                                          : QString();
        if (file.settings.origins && run.status == RunStatus::AlreadyDelivered && run.error.isEmpty())
            run.error = translated(Sentence::tr("Nothing is added: these rows have been restaged, or their "
                                                "delivery has been withdrawn. Fetch any that still wait{1}.")
                                       .withHints("rowmend rejects"));
        if (planned.stillRejected > 0) {
            run.rejected += planned.stillRejected;
            run.alreadyDelivered -= std::min(run.alreadyDelivered, planned.stillRejected);
            run.error +=
                u' ' + translated(Sentence::tr("Rows that the table rejected earlier are still missing: "
                                               "%1. Restage them from the Tables page{1}.")
                                      .withHints("rowmend rejects"))
                           .arg(numberText(planned.stillRejected));
            run.error = run.error.trimmed();
        }
    });
}

} // namespace rowmend
