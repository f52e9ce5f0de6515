#include "engine/jobs/wording/push_wording.h"

#include "engine/jobs/wording/wording.h"
#include "engine/jobs/wording/words.h"
#include "engine/workspace/qt_text.h"

#include <ranges>

namespace rowmend {
namespace {

QString namesText(const std::vector<std::string>& names)
{
    constexpr std::size_t mostNamed = 12;
    QStringList shown;
    for (const std::string& name : names | std::views::take(mostNamed))
        shown += toQt(name);
    const QString text = shown.join(QStringLiteral(", "));
    return names.size() > mostNamed ? Words::tr("%1 and %2 more")
                                          .arg(text, numberText(static_cast<Count>(names.size() - mostNamed)))
                                    : text;
}

} // namespace

QString setupText(const Setup& setup)
{
    if (setup.origins)
        return Words::tr("These are rejected rows of table %1 in %2, and a push restages them there.")
            .arg(setup.origins->settings.push.table, setup.origins->settings.push.destination);
    if (!setup.rivals.isEmpty())
        return Words::tr("Several recipes match this file (%1), so none is used. Choose one before it is "
                         "pushed (--recipe NAME, or none).")
            .arg(setup.rivals.join(QStringLiteral(", ")));
    if (setup.recipe.name.isEmpty())
        return setup.isOwn ? Words::tr("Using the settings that were chosen for this file.") : QString();
    return (setup.isOwn ? Words::tr("Using recipe “%1”, as changed for this file.")
                        : Words::tr("Using recipe “%1”."))
        .arg(setup.recipe.name);
}

QString driftText(const Drift& drift)
{
    QStringList parts;
    if (!drift.added.empty())
        parts += Words::tr("added: %1").arg(namesText(drift.added));
    if (!drift.missing.empty())
        parts += Words::tr("missing: %1").arg(namesText(drift.missing));
    if (drift.reordered)
        parts += Words::tr("reordered");
    return parts.join(QStringLiteral("; "));
}

QString driftRefusalText(const Drift& drift)
{
    return Words::tr("Column drift: the file's columns differ from its recipe's (%1). Load it by column name "
                     "all the same (--accept-drift), or save the recipe again from this file.")
        .arg(driftText(drift));
}

QString misfitTitle(Misfit misfit)
{
    switch (misfit) {
    case Misfit::Missing: return Words::tr("empty, but required");
    case Misfit::WrongType: return Words::tr("not of its type");
    case Misfit::TooLong: return Words::tr("too long");
    case Misfit::TooLarge: return Words::tr("too large");
    case Misfit::TooPrecise: return Words::tr("too precise, and would be rounded");
    case Misfit::WouldChange: return Words::tr("not kept as it is written by that type");
    case Misfit::UnknownCharacter:
        return Words::tr("written with a character that the database cannot store");
    case Misfit::None: break;
    }
    return {};
}

QString refusedText(Count refused, const QString& firstError)
{
    return Words::tr("Rows that the warehouse rejected: %1. The first error: %2. They are kept there, to be "
                     "mended and restaged (rowmend rejects).")
        .arg(numberText(refused), firstError);
}

QString entangledText(Count records)
{
    return Words::tr("Records that share a rejected row with one that is held back, or with none at all, are "
                     "not sent: %1. Decide on the rest of their lines first.")
        .arg(numberText(records));
}

QString nothingReadyText()
{
    return Words::tr("None of these rejected rows is ready to be restaged. Review them first.");
}

QString scriptText(const std::vector<std::string>& statements)
{
    QString script;
    for (const std::string& statement : statements)
        script += toQt(statement) + QStringLiteral(";\n");
    return script;
}

QString rejectedText(Count rejected, const Rejection& first, const ColumnPlan& columns)
{
    //: %4 is such as "too long".
    return Words::tr("Records with a value that its column does not take are not loaded: %1. The first is on "
                     "line %2, where %3 is %4. Edit them or change the type, and push again.")
        .arg(numberText(rejected), numberText(first.line), toQt(columns.columns.at(first.column).name),
             misfitTitle(first.misfit));
}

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

QString unreadMembersText(const Review& review)
{
    const Origin& origin = review.inspection().text().origin();
    if (origin.unreadMembers.empty())
        return {};
    return Words::tr("Only %1 is read from this archive, and not %2. To read another, name it (--member).")
        .arg(toQt(origin.name), namesText(origin.unreadMembers));
}

QString incompleteRefusalText(const Review& review)
{
    return incompleteText(review) + u' ' +
           Words::tr("To push what there is, allow incomplete files (--allow-incomplete).");
}

QString tooBrokenText(const Ledger& ledger, Count rejected)
{
    return Words::tr("Too broken to push: it holds back %1 of %2 records, which is over the error limit. "
                     "Review them, or "
                     "push the rest anyway (--on-error continue).")
        .arg(numberText(ledger.heldBack() + rejected), numberText(ledger.allRecords()));
}

QString earlierFileText(const EarlierFile& file)
{
    //: %1 is a file, %2 a time and %3 a number.
    return Words::tr("%1 of %2, rows: %3")
        .arg(toQt(file.path), timeStored(toQt(file.stagedAt)).toLocalTime().toString(u"yyyy-MM-dd HH:mm"),
             numberText(file.rows));
}

QString resentText(const QString& table, const std::vector<EarlierFile>& files)
{
    constexpr std::size_t mostNamed = 10;
    QStringList named;
    for (const EarlierFile& file : files | std::views::reverse | std::views::take(mostNamed))
        named.prepend(Words::tr("%1, delivery %2").arg(earlierFileText(file), toQt(file.deliveryIds.back())));
    if (files.size() > mostNamed)
        named.prepend(QStringLiteral("…"));
    const QString list = named.join(QStringLiteral("; "));
    if (files.size() > 1)
        return Words::tr("Table %1 has already had %2 files of this name with other content: %3. Choose the "
                         "one whose rows this file replaces "
                         "(--replaces DELIVERY, or all), or add or skip this file (--resent append or skip).")
            .arg(table, numberText(std::ssize(files)), list);
    return Words::tr(
               "Table %1 has already had a file of this name with other content: %2. Choose whether this "
               "one replaces its rows, is added to them, or is skipped (--resent replace, append or skip).")
        .arg(table, list);
}

QString rowsAreGoneText(const QString& table)
{
    return Words::tr("This file was delivered to table %1, but the table no longer has any of its "
                     "rows. Send it again if they are to come back (--again).")
        .arg(table);
}

QString emptyReplacementText(const QString& table, Count rows)
{
    return Words::tr("This file has no records to load, and would remove rows from table %1 (%2). "
                     "If that is right, say so (--allow-incomplete).")
        .arg(table, numberText(rows));
}

QString withdrawnContentText(const QString& table)
{
    return Words::tr("The rows of this content have been taken out of table %1. Push it yourself if "
                     "they are to come back.")
        .arg(table);
}

QString newerSnapshotText(const QString& table)
{
    return Words::tr("Table %1 has had a newer snapshot since, which this one would replace. Push it "
                     "yourself if that is right.")
        .arg(table);
}

QString dropOfferText(const QString& table)
{
    return Words::tr("Table %1 is empty. Drop it on the Loads page, and the next push creates it again with "
                     "new columns "
                     "(rowmend deliveries --drop-table).")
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

QStringList loadNotes(const Review& review, const PushPreview& preview)
{
    QStringList notes;
    const Dialect& dialect = review.dialect();
    std::vector<std::string> leftOut = dialect.columns;
    for (const LoadColumn& column : std::views::reverse(preview.columns.columns)) {
        if (const std::string& name = dialect.columns[column.source];
            name != column.name && upperCased(name) != column.name)
            notes.prepend(Words::tr("Column “%1” is loaded as “%2”.").arg(toQt(name), toQt(column.name)));
        leftOut.erase(leftOut.begin() + static_cast<std::ptrdiff_t>(column.source));
    }
    if (preview.alreadyDelivered > 0)
        notes += Words::tr("Records that earlier pushes had sent already: %1.")
                     .arg(numberText(preview.alreadyDelivered));
    if (!leftOut.empty())
        notes += Words::tr("Left out of the load: %1.").arg(namesText(leftOut));
    for (const Drift* const drift : {&preview.recipeDrift, &preview.columns.tableDrift}) {
        if (drift->any())
            notes += Words::tr("Column drift was accepted (%1).").arg(driftText(*drift));
    }
    if (!preview.canBeWithdrawn && !preview.warehouse.isEmpty())
        notes += Words::tr("Table %1 lacks the columns that say where a row came from, so this load cannot "
                           "be taken out again.")
                     .arg(preview.table);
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

QString pathOf(const Run& run)
{
    return toQt(sourcePath(run.location.toStdString(), run.fileName.toStdString()));
}

QString runText(const Run& run)
{
    if (run.status == RunStatus::Withdrawn && !run.withdrawnBy.isEmpty())
        //: %2 is a time, and %3 a login or "automatic".
        return Words::tr("Its rows were withdrawn from table %1 on %2 (%3).")
            .arg(run.table, run.withdrawnAt.toLocalTime().toString(u"yyyy-MM-dd HH:mm"), run.withdrawnBy);
    if (!run.delivered())
        return run.status == RunStatus::Withdrawn
                   ? Words::tr("Its rows have since been taken out of table %1.").arg(run.table)
                   : run.error;
    if (run.status == RunStatus::AlreadyDelivered && run.deliveryId.isEmpty() && !run.error.isEmpty())
        return run.error;
    QString text = run.didLoad() ? Words::tr("Loaded into table %1. Rows sent: %2. Rows counted there: %3.")
                                       .arg(run.table, numberText(run.sent), numberText(run.loaded))
                                 : alreadyDeliveredText(run.table, run.deliveryId.isEmpty());
    if (run.status == RunStatus::Staged)
        text = Words::tr("Staged for table %1. Records: %2.")
                   .arg(run.table, numberText(run.sent - run.rejected));
    if (run.status == RunStatus::Queued)
        text = Words::tr("Queued for table %1, and not loaded yet. Records: %2. The Loads page follows them "
                         "(rowmend pipe follow).")
                   .arg(run.table, numberText(run.sent - run.rejected));
    if (run.removed > 0)
        text += u' ' + Words::tr("Rows removed: %1.").arg(numberText(run.removed));
    if (run.heldBack() > 0)
        text += u' ' + Words::tr("Held back: %1 to review, %2 quarantined.")
                           .arg(numberText(run.toReview), numberText(run.quarantined));
    return run.error.isEmpty() ? text : text + u' ' + run.error;
}

} // namespace rowmend
