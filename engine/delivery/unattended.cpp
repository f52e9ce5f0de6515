#include "engine/delivery/delivery_plan.h"

#include "engine/base/qt/qt_text.h"
#include "engine/workspace/run_store.h"

#include <QRegularExpression>

#include <ranges>

namespace rowmend {
namespace {

// Returns whether this content was withdrawn without this workspace having loaded it. The watch itself checks
// content that the workspace has loaded.
bool isForgottenWithdrawal(const Delivery& earlier, const Delivery& source, const Workspace& workspace)
{
    return earlier.withdrawn && earlier.fingerprint == source.fingerprint &&
           std::ranges::none_of(loadRunsOf(workspace, toQt(source.fingerprint)), [](const Run& run) {
               return run.didLoad() || run.status == RunStatus::Withdrawn;
           });
}

// Returns whether a user withdrew the file's latest delivery, and the file has only grown since.
bool grewFromWithdrawn(const std::vector<Delivery>& history, const Delivery& source, const Text& text,
                       const Control& control)
{
    const auto newestFirst = history | std::views::reverse;
    const auto latest =
        std::ranges::find_if(newestFirst, [&](const Delivery& each) { return haveOneName(each, source); });
    return latest != newestFirst.end() && latest->withdrawn && !latest->withdrawnAt.empty() &&
           latest->records > 0 &&
           std::ranges::count(history, latest->withdrawnAt, &Delivery::stagedAt) == 0 &&
           latest->textBytes < text.size() &&
           text.fingerprintOfFirst(latest->textBytes, control) == latest->fingerprint;
}

// Returns whether the delivery's content has since been seen under a name such as app.1.csv or app.csv.1.
bool wasRotated(const Delivery& earlier, const Workspace& workspace)
{
    static const QRegularExpression number(QStringLiteral(R"(\.\d+(?=\.|$)|\.gz$)"));
    const QString name = toQt(earlier.sourceName);
    return std::ranges::any_of(loadRunsOf(workspace, toQt(earlier.fingerprint)), [&](const Run& run) {
        return run.fileName != name && run.fileName != name + QStringLiteral(".gz") &&
               QString(run.fileName).remove(number) == name;
    });
}

} // namespace

void guardUnattended(DeliveryPlan& plan, const std::vector<Delivery>& history, const Review& review,
                     const PushOptions& options, const DestinationSession& session)
{
    const Workspace& workspace = session.workspace();
    const Load& load = plan.load;
    const Delivery& source = load.delivery;
    const bool isNew = plan.relatedIds.empty();
    plan.bringsBackRows = !load.emptiesTable &&
                          grewFromWithdrawn(history, source, review.inspection().text(), session.control());
    for (const Delivery& each : history) {
        const bool isNewer = !each.withdrawn && timeStored(toQt(each.stagedAt)) > options.modified;
        const bool isItsCopy = each.withdrawn && each.fingerprint == source.fingerprint &&
                               each.sourceName == source.sourceName && !each.sourceLocation.empty() &&
                               !haveOneFolder(each, source);
        plan.bringsBackRows |= isNew && isForgottenWithdrawal(each, source, workspace);
        plan.isOutdated |=
            isNew && load.emptiesTable && (isItsCopy || (isNewer && !loadRun(workspace, toQt(each.runId))));
        plan.waitsForChoice |= isNew && !load.emptiesTable &&
                               std::ranges::count(load.withdrawals, each.id) > 0 &&
                               wasRotated(each, workspace);
    }
}

} // namespace rowmend
