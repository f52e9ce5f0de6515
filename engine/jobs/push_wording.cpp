#include "engine/jobs/push_wording.h"

#include "engine/jobs/wording.h"
#include "engine/jobs/words.h"
#include "engine/workspace/qt_text.h"

namespace rowmend {

QString incompleteText(const Review& review)
{
    if (review.inspection().text().origin().brokenOff)
        return Words::tr("The file is incomplete: its compressed stream breaks off, so records are missing "
                         "at the end. Ask for the file again.");
    const Summary summary = review.summary();
    if (!summary.trailerCount)
        return {};
    return Words::tr("The file is incomplete: its trailer gives a record count of %1, but it holds %2. Ask "
                     "for the file again.")
        .arg(numberText(*summary.trailerCount), numberText(summary.ledger.allRecords()));
}

QString incompleteRefusalText(const Review& review)
{
    return incompleteText(review) + u' ' +
           Words::tr("To push what there is, allow incomplete files (--allow-incomplete).");
}

QString tooBrokenText(const Ledger& ledger)
{
    return Words::tr("Too broken to push: it holds back %1 of %2 records, which is over the error limit. "
                     "Review them, or "
                     "push the rest anyway (--on-error continue).")
        .arg(numberText(ledger.heldBack()), numberText(ledger.allRecords()));
}

QString resentText(const QString& table)
{
    return Words::tr("Table %1 has already had a file of this name with other content. Choose whether this "
                     "one replaces its "
                     "rows, is added to them, or is skipped (--resent replace, append or skip).")
        .arg(table);
}

QString conflictText(Count conflicts)
{
    return Words::tr("Records that were already delivered now read differently (at least %1), and are not "
                     "sent a second time. "
                     "To put the table right, replace this file's rows (--resent replace).")
        .arg(numberText(conflicts));
}

QString alreadyDeliveredText(const QString& table, bool skipped)
{
    return (skipped ? Words::tr("Skipped: table %1 keeps the rows that it had from this file name.")
                    : Words::tr("Already delivered to table %1: nothing is added."))
        .arg(table);
}

QStringList loadNotes(const Review& review, const QStringList& columns)
{
    QStringList notes;
    const Dialect& dialect = review.dialect();
    for (std::size_t index = 0; index < dialect.width(); ++index) {
        const QString& column = columns.at(static_cast<qsizetype>(index));
        if (const QString name = toQt(dialect.columns[index]); name != column)
            notes += Words::tr("Column “%1” is loaded as “%2”.").arg(name, column);
    }
    if (const auto header = review.findFrom(0, true, {.kinds = {Kind::DamagedHeader}}))
        notes += whyText(*header, dialect);
    if (isIncomplete(review))
        notes += incompleteText(review);
    return notes;
}

QString interruptedText()
{
    return Words::tr(
        "The push was cut off before it finished. Push the file again: no record will arrive twice.");
}

QString cancelledText()
{
    return Words::tr("The push was cancelled, and the table is as it was.");
}

QString runText(const Run& run)
{
    if (!run.delivered())
        return run.status == RunStatus::Withdrawn
                   ? Words::tr("Its rows have since been taken out of table %1.").arg(run.table)
                   : run.error;
    QString text = run.status == RunStatus::Loaded
                       ? Words::tr("Loaded into table %1. Rows sent: %2. Rows counted there: %3.")
                             .arg(run.table, numberText(run.sent), numberText(run.loaded))
                       : alreadyDeliveredText(run.table, run.deliveryId.isEmpty());
    if (run.heldBack() > 0)
        text += u' ' + Words::tr("Held back: %1 to review, %2 quarantined.")
                           .arg(numberText(run.toReview), numberText(run.quarantined));
    return run.error.isEmpty() ? text : text + u' ' + run.error;
}

} // namespace rowmend
