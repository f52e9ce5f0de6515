#include "engine/jobs/messages/push_messages.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/jobs/messages/value_messages.h"

#include <ranges>

namespace rowmend {

QString namesText(const std::vector<std::string>& names)
{
    constexpr std::size_t mostNamed = 12;
    if (names.size() <= mostNamed)
        return toQt(names).join(u", ");
    return Messages::tr("%1 and %2 more")
        .arg(toQt(std::span(names).first(mostNamed)).join(u", "),
             numberText(static_cast<Count>(names.size() - mostNamed)));
}

QString settingsText(const FileSettings& settings)
{
    if (settings.origins)
        return Messages::tr("These are rejected rows of table %1 in %2, and a push restages them there.")
            .arg(settings.origins->settings.push.table, settings.origins->settings.push.destination);
    if (!settings.ambiguousRecipes.isEmpty())
        return translated(Sentence::tr("Several recipes match this file (%1), so none is used. Choose one "
                                       "before it is pushed{1}.")
                              .withHints("--recipe NAME, or none"))
            .arg(settings.ambiguousRecipes.join(QStringLiteral(", ")));
    if (settings.recipe.name.isEmpty())
        return settings.isOwn ? Messages::tr("Using the settings that were chosen for this file.")
                              : QString();
    return (settings.isOwn ? Messages::tr("Using recipe “%1”, as changed for this file.")
                           : Messages::tr("Using recipe “%1”."))
        .arg(settings.recipe.name);
}

QString driftText(const Drift& drift)
{
    QStringList parts;
    if (!drift.added.empty())
        parts += Messages::tr("new in the file: %1").arg(namesText(drift.added));
    if (!drift.missing.empty())
        parts += Messages::tr("missing from the file: %1").arg(namesText(drift.missing));
    if (drift.reordered)
        parts += Messages::tr("in another order");
    return parts.join(QStringLiteral("; "));
}

QString incompleteText(const Review& review)
{
    const Origin& origin = review.inspection().text().origin();
    if (origin.cells && origin.cells->formulasWithoutResult > 0)
        return Messages::
            tr("The file is incomplete: formulas have no stored result (%1, the first in cell %2). Open the "
               "workbook in a spreadsheet, recalculate it and save it.")
                .arg(numberText(origin.cells->formulasWithoutResult),
                     toQt(origin.cells->firstFormulaWithoutResult));
    if (origin.brokenOff)
        return Messages::tr("The file is incomplete: its compressed stream breaks off, so records are "
                            "missing at the end. Ask for the file again.");
    const Summary summary = review.summary();
    if (!summary.trailerCount) {
        const auto& totals = review.controlTotals();
        const auto wrong = std::ranges::find(totals, ControlTotal::Result::Differs, &ControlTotal::result);
        return wrong == totals.end() ? QString() : controlTotalText(*wrong, review.dialect());
    }
    return Messages::tr("The file is incomplete: its trailer gives a record count of %1, but it holds %2. "
                        "Ask for the file again.")
        .arg(numberText(*summary.trailerCount), numberText(summary.ledger.allRecords()));
}

QStringList totalsText(const Review& review)
{
    constexpr std::size_t mostShown = 3;
    QStringList sentences;
    for (const ControlTotal& total : review.controlTotals() | std::views::take(mostShown)) {
        if (total.result != ControlTotal::Result::Differs)
            sentences += controlTotalText(total, review.dialect());
    }
    return sentences;
}

QString tooBrokenText(const Ledger& ledger, Count rejected)
{
    return translated(Sentence::tr("Too broken to push: it holds back %1 of %2 records, which is over the "
                                   "error limit. Review them, or push the rest anyway{1}.")
                          .withHints("--on-error continue"))
        .arg(numberText(ledger.heldBack() + rejected), numberText(ledger.allRecords()));
}

QString earlierFileText(const EarlierFile& file)
{
    //: %1 is a file, %2 a time and %3 a number.
    return Messages::tr("%1 of %2, rows: %3")
        .arg(toQt(file.path), timeStored(toQt(file.stagedAt)).toLocalTime().toString(u"yyyy-MM-dd HH:mm"),
             numberText(file.rows));
}

QString resentText(const QString& table, const std::vector<EarlierFile>& files)
{
    constexpr std::size_t mostNamed = 10;
    QStringList named;
    for (const EarlierFile& file : files | std::views::reverse | std::views::take(mostNamed))
        named.prepend(
            Messages::tr("%1, delivery %2").arg(earlierFileText(file), toQt(file.deliveryIds.front())));
    if (files.size() > mostNamed)
        named.prepend(QStringLiteral("…"));
    const QString list = named.join(QStringLiteral("; "));
    if (files.size() > 1)
        return translated(Sentence::tr(
                              "Table %1 has already had %2 files of this name with other content: %3. Choose "
                              "the one whose rows this file replaces{1}, or add or skip this file{2}.")
                              .withHints("--replaces DELIVERY, or all", "--resent append or skip"))
            .arg(table, numberText(std::ssize(files)), list);
    return translated(
               Sentence::tr("Table %1 has already had a file of this name with other content: %2. Choose "
                            "whether this one replaces its rows, is added to them, or is skipped{1}.")
                   .withHints("--resent replace, append or skip"))
        .arg(table, list);
}

QString rowsAreGoneText(const QString& table)
{
    return translated(Sentence::tr("This file was delivered to table %1, but the table no longer has any of "
                                   "its rows. Send it again if they are to come back{1}.")
                          .withHints("--again"))
        .arg(table);
}

QString emptyReplacementText(const QString& table, Count rows)
{
    return translated(Sentence::tr("This file has no records to load, and would remove rows from table %1 "
                                   "(%2). If that is right, say so{1}.")
                          .withHints("--allow-incomplete"))
        .arg(table, numberText(rows));
}

QString withdrawnContentText(const QString& table)
{
    return Messages::tr("The rows of this content have been taken out of table %1. Push it yourself if they "
                        "are to come back.")
        .arg(table);
}

QString newerSnapshotText(const QString& table)
{
    return Messages::tr("Table %1 has had a newer snapshot since, which this one would replace. Push it "
                        "yourself if that is right.")
        .arg(table);
}

QString dropOfferText(const QString& table)
{
    return translated(Sentence::tr("Table %1 is empty. Drop it on the Tables page, and the next push creates "
                                   "it again with new columns{1}.")
                          .withHints("rowmend deliveries --drop-table"))
        .arg(table);
}

QString alreadyDeliveredText(const QString& table, bool skipped)
{
    return (skipped ? Messages::tr("Skipped: table %1 keeps the rows that it had from this file name.")
                    : Messages::tr("Already delivered to table %1: nothing is added."))
        .arg(table);
}

QString pathOf(const Run& run)
{
    return toQt(sourcePath(run.location.toStdString(), run.fileName.toStdString()));
}

QString runText(const Run& run)
{
    if (run.status == RunStatus::Withdrawn && !run.withdrawnBy.isEmpty())
        //: %2 is a time, and %3 a login or "automatic".
        return Messages::tr("Its rows were withdrawn from table %1 on %2 (%3).")
            .arg(run.table, run.withdrawnAt.toLocalTime().toString(u"yyyy-MM-dd HH:mm"), run.withdrawnBy);
    if (!run.delivered())
        return run.status == RunStatus::Withdrawn
                   ? Messages::tr("Its rows have since been taken out of table %1.").arg(run.table)
                   : run.error;
    if (run.status == RunStatus::AlreadyDelivered && run.deliveryId.isEmpty() && !run.error.isEmpty())
        return run.error;
    QString text = run.didLoad()
                       ? Messages::tr("Loaded into table %1. Rows sent: %2. Rows counted there: %3.")
                             .arg(run.table, numberText(run.sent), numberText(run.loaded))
                       : alreadyDeliveredText(run.table, run.deliveryId.isEmpty());
    if (run.didLoad() && (run.isByKey || run.inserted() < run.loaded))
        text = Messages::tr("Loaded into table %1 by key. Rows inserted: %2, updated: %3, unchanged: %4.")
                   .arg(run.table, numberText(run.inserted()), numberText(run.updated),
                        numberText(run.unchanged));
    if (run.status == RunStatus::Staged)
        text = Messages::tr("Staged for table %1. Records: %2.")
                   .arg(run.table, numberText(run.sent - run.rejected));
    if (run.status == RunStatus::Queued)
        text = translated(Sentence::tr("Queued for table %1, and not loaded yet. Records: %2. The Tables "
                                       "page follows them{1}.")
                              .withHints("rowmend pipe follow"))
                   .arg(run.table, numberText(run.sent - run.rejected));
    if (run.duplicates > 0 && run.status != RunStatus::AlreadyDelivered)
        text += u' ' + duplicatesText(run.duplicates);
    if (run.removed > 0)
        text += u' ' + Messages::tr("Rows removed: %1.").arg(numberText(run.removed));
    if (run.heldBack() > 0)
        text += u' ' + Messages::tr("Held back: %1 to review, %2 quarantined.")
                           .arg(numberText(run.toReview), numberText(run.quarantined));
    return run.error.isEmpty() ? text : text + u' ' + run.error;
}

} // namespace rowmend
