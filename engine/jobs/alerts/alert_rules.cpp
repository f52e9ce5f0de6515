#include "engine/jobs/alerts/alert_rules.h"

#include "engine/base/fingerprint.h"
#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/delivery/errors.h"
#include "engine/jobs/alerts/alert_job.h"
#include "engine/jobs/messages/file_messages.h"
#include "engine/snowflake/client/errors.h"
#include "engine/workspace/feed_timing.h"
#include "engine/workspace/pending_ingest_store.h"
#include "engine/workspace/recipe_store.h"
#include "engine/workspace/run_decision_store.h"
#include "engine/workspace/run_store.h"

namespace rowmend {
namespace {

// `cause` distinguishes this problem from others with the same kind, file and table.
void raiseAlert(Alert alert, const QString& cause, const Workspace& workspace)
{
    const QStringList key{wordFor(alert.kind, alertKindNames), alert.destination, alert.table, alert.fileName,
                          cause};
    alert.id = toQt(digestOfAll({key.join(u'\n').toStdString()}, 20));
    alert.time = QDateTime::currentDateTimeUtc();
    for (const AlertRoute route : routesToTry(workspace))
        alert.sendings.push_back({route});
    storeAlert(workspace, alert);
}

Alert alertAbout(const Run& run, AlertKind kind, const QString& error, const QString& nextStep)
{
    const QString counts =
        run.rawLines == 0
            ? Messages::tr("No line was read.")
            : Messages::tr("Raw lines %1, records out %2 (healed %3), to review %4, quarantined %5, loaded "
                           "%6, rejected %7.")
                  .arg(numberText(run.rawLines), numberText(run.records), numberText(run.healed),
                       numberText(run.toReview), numberText(run.quarantined), numberText(run.loaded),
                       numberText(run.rejected));
    return {.kind = kind,
            .runId = run.runId,
            .fileName = pathOf(run),
            .destination = run.destination,
            .table = run.table,
            .counts = counts,
            .firstError = error,
            .nextStep = nextStep};
}

QString firstHeldBackText(const Run& run, const Workspace& workspace)
{
    auto kept = loadRunDecisions(workspace, run.runId).value_or(RunDecisions());
    std::erase_if(kept.decisions, [](const Decision& each) { return !each.heldBack(); });
    if (kept.decisions.empty())
        return run.error.isEmpty() ? runText(run) : run.sharedError();
    const Decision first = std::ranges::min(kept.decisions, {}, &Decision::firstLine);
    return Messages::tr("Line %1: %2").arg(numberText(first.firstLine), whyText(first, kept.dialect));
}

std::optional<Alert> alertForRun(const Run& run, const Workspace& workspace)
{
    using enum AlertKind;
    const auto is = [&](const auto&... codes) { return ((run.errorCode == codes) || ...); };
    const auto alert = [&](AlertKind kind, const QString& nextStep) {
        return alertAbout(run, kind, run.sharedError(), nextStep);
    };
    if (is(DeliveryError::ColumnDrift, DeliveryError::HeaderDiffers))
        return alert(Drift,
                     Messages::tr("Open the file in Rowmend and compare its columns. Nothing was loaded."));
    if (is(SnowflakeError::ChannelNeedsMending, SnowflakeError::ChannelUnstable, SnowflakeError::ChannelLost))
        return alert(
            ChannelInvalid,
            translated(
                Sentence::tr("Mend what the error names, and resume the channel on the Tables page{1}.")
                    .withHints("rowmend channel resume")));
    if (is(DeliveryError::OverErrorLimit))
        return alert(
            TooBroken,
            Messages::tr(
                "Nothing was loaded. Compare the file with what the table accepts, and push it again."));
    if (run.status == RunStatus::TooBroken)
        return alertAbout(run, TooBroken, firstHeldBackText(run, workspace),
                          translated(Sentence::tr("Nothing was loaded. Review the file in Rowmend, or send "
                                                  "its producer a report{1} and ask for it again.")
                                         .withHints("rowmend report")));
    if (run.status == RunStatus::Incomplete)
        return alert(TooBroken, Messages::tr("Nothing was loaded. Ask for the file again."));
    const auto ingest = loadIngest(workspace, run.destination, run.deliveryId.toStdString());
    if (run.status == RunStatus::Failed && !run.errorCode && ingest && !ingest->isStream())
        return alert(LoadFailed,
                     translated(Sentence::tr("Review the file among the pipe's files, on the Tables page{1}.")
                                    .withHints("rowmend pipe restage")));
    if (run.delivered() && run.rejected > 0 && ingest && ingest->isStream())
        return alert(HeldBack,
                     Messages::tr("Recover the rejected rows as the error says. The others were delivered."));
    if (run.status == RunStatus::Failed)
        return alert(LoadFailed,
                     Messages::tr("Mend the cause, and push the file again. A watch tries again by "
                                  "itself where the cause may pass."));
    if (run.status == RunStatus::Waiting)
        return alert(HeldBack, Messages::tr("The whole file waits for a choice. Open it in Rowmend."));
    if (run.delivered() && run.heldBack() + run.rejected + run.conflicts > 0)
        return alertAbout(
            run, HeldBack, run.error.isEmpty() ? firstHeldBackText(run, workspace) : run.sharedError(),
            translated(
                Sentence::tr("Review the held-back records on the Tables page{1}. The others were delivered.")
                    .withHints("rowmend rejects")));
    return std::nullopt;
}

// Returns whether the file has grown since its last run without holding back more records.
bool onlyGrew(const Run& run, const Workspace& workspace)
{
    if (!run.delivered() || run.alreadyDelivered == 0 || run.rejected + run.conflicts > 0)
        return false;
    std::vector<Run> earlier = loadRunsNamed(workspace, run.fileName);
    std::erase_if(earlier, [&](const Run& each) {
        return !each.delivered() || each.fingerprint == run.fingerprint ||
               each.destination != run.destination || each.table != run.table ||
               each.location != run.location;
    });
    return !earlier.empty() && earlier.back().heldBack() >= run.heldBack();
}

void checkSize(const Run& run, const Workspace& workspace)
{
    constexpr int filesCompared = 10;
    const auto recipe = tryLoadRecipe(run.recipe, workspace);
    if (!recipe || recipe->expected.sizeWithin == 0 || !run.delivered() ||
        run.status == RunStatus::AlreadyDelivered)
        return;
    std::vector<Count> sizes;
    for (const Run& earlier : loadArrivals(workspace, run.recipe, filesCompared + 1)) {
        if (earlier.fingerprint != run.fingerprint)
            sizes.push_back(earlier.records + earlier.heldBack());
    }
    if (sizes.size() < 3)
        return;
    std::ranges::sort(sizes);
    const Count usual = sizes[sizes.size() / 2];
    const Count size = run.records + run.heldBack();
    if (std::abs(size - usual) * 100 > usual * recipe->expected.sizeWithin)
        raiseAlert(alertAbout(run, AlertKind::OddSize,
                              Messages::tr("It has %1 records, where the feed's files usually have about %2.")
                                  .arg(numberText(size), numberText(usual)),
                              Messages::tr("It was delivered. Ask its producer whether it is right, and "
                                           "withdraw it on the Tables page if not.")),
                   run.fingerprint, workspace);
}

} // namespace

void raiseRunAlerts(const Run& run, const Workspace& workspace)
{
    // A push that was killed just after its load raised no alert, and only its run knows what was rejected.
    for (const Run& earlier : run.status == RunStatus::AlreadyDelivered
                                  ? loadRunsOf(workspace, run.fingerprint)
                                  : std::vector<Run>()) {
        if (earlier.didLoad() && earlier.deliveryId == run.deliveryId)
            raiseRunAlerts(earlier, workspace);
    }
    if (const auto alert = onlyGrew(run, workspace) ? std::nullopt : alertForRun(run, workspace)) {
        // The same content may need another alert later, as when a queued file is skipped.
        const QString content = run.fingerprint.isEmpty()
                                    ? run.error + run.time.toUTC().date().toString(Qt::ISODate)
                                    : run.fingerprint;
        raiseAlert(*alert,
                   content + (run.rejected > 0 ? u'+' : u' ') +
                       (run.errorCode ? (run.errorCode->isPermanent() ? u'!' : u'?') : u' ') +
                       (run.delivered() ? u'.' : u' '),
                   workspace);
    }
    checkSize(run, workspace);
}

void raiseStallAlert(const Run& run, const QString& state, const QString& remedy, const Workspace& workspace)
{
    raiseAlert(alertAbout(run, AlertKind::PipeStalled, state, remedy), run.deliveryId, workspace);
}

void raiseUnreadableAlert(const QString& place, const QString& why, const Workspace& workspace)
{
    raiseAlert({.kind = AlertKind::LoadFailed,
                .fileName = place,
                .counts = Messages::tr("The files there were not processed."),
                .firstError = why,
                .nextStep = Messages::tr("Make it readable again. The watch then goes on by itself.")},
               why + QDateTime::currentDateTimeUtc().date().toString(Qt::ISODate), workspace);
}

void raiseLateAlerts(const QDateTime& now, const Workspace& workspace)
{
    for (const QString& name : recipeNames(workspace)) {
        const auto recipe = tryLoadRecipe(name, workspace);
        const FeedTiming timing = recipe ? timingOf(*recipe, workspace) : FeedTiming();
        const auto& [latest, last, due] = timing;
        if (!due.isValid() || now <= due)
            continue;
        const auto shown = [](const QDateTime& time) { return time.toUTC().toString(Qt::ISODate); };
        const QString history = !latest
                                    ? Messages::tr("It has had no file yet.")
                                    : Messages::tr("Its last file, %1, came at %2 with %3 records.")
                                          .arg(latest->fileName, shown(last), numberText(latest->records));
        raiseAlert({.kind = AlertKind::Late,
                    .fileName = recipe->filePatterns.value(0, name),
                    .destination = recipe->push.destination,
                    .table = recipe->push.table,
                    .counts = history,
                    .firstError = Messages::tr("A file of feed “%1” was due by %2.").arg(name, shown(due)),
                    .nextStep = Messages::tr("Ask its producer, and check that it still arrives where it is "
                                             "watched for, and under the same name.")},
                   name + shown(last), workspace);
    }
}

QString alertKindTitle(AlertKind kind)
{
    switch (kind) {
    case AlertKind::TooBroken: return Messages::tr("Too broken");
    case AlertKind::LoadFailed: return Messages::tr("Load failed");
    case AlertKind::HeldBack: return Messages::tr("Records held back");
    case AlertKind::Drift: return Messages::tr("Column drift");
    case AlertKind::PipeStalled: return Messages::tr("Pipe stalled");
    case AlertKind::ChannelInvalid: return Messages::tr("Channel invalid");
    case AlertKind::Late: return Messages::tr("Feed is late");
    case AlertKind::OddSize: break;
    }
    return Messages::tr("Unusual size");
}

QString alertTitle(const Alert& alert)
{
    return Messages::tr("%1: %2").arg(alertKindTitle(alert.kind), alert.fileName.simplified());
}

QString alertBody(const Alert& alert)
{
    QStringList lines{Messages::tr("File: %1").arg(alert.fileName)};
    if (!alert.table.isEmpty())
        lines += Messages::tr("Table: %1 in %2").arg(alert.table, alert.destination);
    lines +=
        {Messages::tr("Counts: %1").arg(alert.counts), Messages::tr("First error: %1").arg(alert.firstError),
         Messages::tr("Next step: %1").arg(alert.nextStep)};
    for (QString& line : lines)
        line = line.simplified();
    return lines.join(u'\n');
}

} // namespace rowmend
