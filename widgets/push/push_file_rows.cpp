#include "widgets/push/push_file_rows.h"

#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/push_messages.h"
#include "engine/workspace/destinations.h"
#include "widgets/common/marks.h"

#include <map>

namespace rowmend {
namespace {

QString placeTitle(const QString& destination, const QString& table)
{
    return destination == builtInDestination || table.isEmpty() ? table
                                                                : table + QStringLiteral(" · ") + destination;
}

} // namespace

Badge PushFileRows::stateOf(const FileOutcome& outcome, Count heldBack)
{
    if (outcome.run)
        return badgeOf(*outcome.run);
    if (!outcome.preview)
        return {QStringLiteral("…")};
    const PushPreview& preview = *outcome.preview;
    if (outcome.goesAhead())
        return heldBack + preview.rejected > 0 ? Badge{tr("Ready in part"), Tone::Warning}
                                               : Badge{tr("Ready"), Tone::Good};
    if (preview.stopsOnDrift)
        return {tr("Column drift"), Tone::Warning};
    return preview.outcome == RunStatus::Failed ? Badge{tr("Cannot be pushed"), Tone::Bad}
                                                : badgeOf({.status = preview.outcome});
}

QStringList PushFileRows::cellsOf(const FileOutcome& outcome, Count heldBack)
{
    if (const auto& run = outcome.run)
        return {placeTitle(run->destination, run->table),
                numberText(run->didLoad() ? run->loaded : run->sent - run->rejected),
                runText(*run).simplified()};
    if (!outcome.preview)
        return {{}, {}, {}};
    const PushPreview& preview = *outcome.preview;
    QStringList details;
    if (outcome.goesAhead()) {
        if (preview.createsTable)
            details += tr("Creates the table.");
        if (!preview.addedColumns.empty())
            details += tr("The table gains: %1.").arg(namesText(preview.addedColumns));
        if (preview.rowsReplaced > 0 && !preview.replacesTable)
            details += tr("Replaces %Ln row(s).", nullptr, pluralOf(preview.rowsReplaced));
        if (heldBack > 0)
            details += tr("%Ln record(s) are held back.", nullptr, pluralOf(heldBack));
        if (preview.keysInTable > 0)
            details += tr("%Ln key(s) are in the table already.", nullptr, pluralOf(*preview.keysInTable));
    }
    details += preview.message;
    return {placeTitle(preview.destination, preview.table),
            outcome.goesAhead() ? numberText(preview.toSend) : QString(), details.join(u' ').simplified()};
}

Badge PushFileRows::previewSummary(const std::vector<FileOutcome>& outcomes)
{
    Count records = 0;
    int ready = 0;
    int blocked = 0;
    std::map<QString, Count> replaced;
    for (const FileOutcome& outcome : outcomes) {
        const PushPreview& preview = *outcome.preview;
        ready += outcome.goesAhead() ? 1 : 0;
        records += outcome.goesAhead() ? preview.toSend : 0;
        blocked += outcome.goesAhead() || preview.outcome == RunStatus::AlreadyDelivered ? 0 : 1;
        if (outcome.goesAhead() && preview.replacesTable && preview.rowsReplaced > 0)
            replaced[placeTitle(preview.destination, preview.table)] = preview.rowsReplaced;
    }
    QStringList sentences{
        ready == 0 ? tr("No file has anything to send.")
                   : tr("%Ln file(s) will send %1 records.", nullptr, ready).arg(numberText(records))};
    if (blocked > 0)
        sentences += tr("%Ln file(s) will wait for you. Select one to see why.", nullptr, blocked);
    for (const auto& [table, rows] : replaced)
        sentences +=
            tr("Table %1 loses its %Ln row(s), and will hold only these files.", nullptr, pluralOf(rows))
                .arg(table);
    return {sentences.join(u' '), blocked > 0 || !replaced.empty() ? Tone::Warning : Tone::Neutral};
}

Badge PushFileRows::resultSummary(const std::vector<FileOutcome>& outcomes)
{
    Count inserted = 0;
    Count updated = 0;
    Count leftOut = 0;
    int delivered = 0;
    for (const FileOutcome& outcome : outcomes) {
        if (const auto& run = outcome.run; run && run->delivered()) {
            ++delivered;
            inserted += run->inserted();
            updated += run->updated;
            leftOut += run->heldBack() + run->rejected;
        }
    }
    const auto failed = static_cast<int>(outcomes.size()) - delivered;
    QStringList sentences{tr("%Ln file(s) delivered.", nullptr, delivered)};
    if (inserted + updated > 0)
        sentences += updated > 0
                         ? tr("Rows added: %1, updated: %2.").arg(numberText(inserted), numberText(updated))
                         : tr("Rows added: %1.").arg(numberText(inserted));
    if (leftOut > 0)
        sentences += tr("%Ln record(s) were held back or rejected.", nullptr, pluralOf(leftOut));
    if (failed > 0)
        sentences += tr("%Ln file(s) were not delivered.", nullptr, failed);
    return {sentences.join(u' '), failed > 0 ? Tone::Bad : (leftOut > 0 ? Tone::Warning : Tone::Good)};
}

} // namespace rowmend
