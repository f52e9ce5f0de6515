#include "engine/jobs/push/delivery_plan.h"

#include "engine/jobs/open_source.h"
#include "engine/jobs/push/record_split.h"
#include "engine/text/ascii.h"
#include "engine/text/fingerprint.h"
#include "engine/workspace/qt_text.h"

namespace rowmend {
namespace {

// A delivery of a longer form of the file had only what lies beyond this one.
Deliveries withinText(Deliveries related, const Delivery& source)
{
    std::erase_if(related, [&](const Delivery* each) { return each->textBytes > source.textBytes; });
    return related;
}

// Returns the deliveries that make way when the file is sent again. Rows without an id cannot be told apart,
// so an empty table has lost those of every file.
Deliveries toSendAgain(const Kinship& kin, const Delivery& source, const TableHistory& history)
{
    const bool hasLostAll = history.countRows && !history.hasIds && history.countRows() == 0;
    return hasLostAll ? kin.live : withinText(kin.related, source);
}

// A delivery without a location was pushed by hand or by an earlier release, and may be another folder's
// file. So a watch replaces only its own folder's, and otherwise leaves the choice to a person.
Deliveries replaceableNamesakes(Deliveries namesakes, const Delivery& source, const PushOptions& options)
{
    if (options.isAutomatic && source.sourceLocation != "./")
        std::erase_if(namesakes, [](const Delivery* each) { return each->sourceLocation.empty(); });
    return namesakes;
}

// Settles what happens to a file that differs from what the table had under its name. Returns the deliveries
// that it replaces.
Deliveries settleResend(DeliveryPlan& plan, const Kinship& kin, bool isNewContent, Count toSend,
                        const PushOptions& options)
{
    Deliveries replaced = kin.related;
    replaced.insert(replaced.end(), kin.siblings.begin(), kin.siblings.end());
    plan.isResent = true;
    plan.earlierVersions = versionsOf(kin.related.empty() ? kin.namesakes : replaced, kin.live);
    const Resent resent = options.replaces.isEmpty() ? options.resent : Resent::Replace;
    if (resent == Resent::Replace) {
        replaced = kin.related.empty()
                       ? toReplace(replaceableNamesakes(kin.namesakes, plan.load.delivery, options), kin.live,
                                   options)
                       : replaced;
        plan.waitsForChoice = replaced.empty() && !kin.namesakes.empty();
        return replaced;
    }
    plan.skipped = resent == Resent::Skip && (isNewContent || toSend == 0);
    plan.waitsForChoice = !plan.skipped && (isNewContent ? resent == Resent::Ask : toSend == 0);
    return {};
}

} // namespace

std::string deliveryIdOf(const Load& load, const std::vector<std::string>& columnKeys)
{
    const Delivery& delivery = load.delivery;
    const auto withdrawals = std::ranges::count_if(load.history, [&](const Delivery& earlier) {
        return earlier.fingerprint == delivery.fingerprint &&
               (earlier.withdrawn || std::ranges::count(load.withdrawals, earlier.id) > 0);
    });
    Fingerprint digest;
    digest.add(lowered(delivery.table) + '\n' + delivery.fingerprint + '\n');
    delivery.ranges.writePlain([&](std::string_view piece) { digest.add(piece); });
    digest.add('\n' + delivery.readings + load.copyReadings + '\n' + std::to_string(withdrawals) + '\n');
    // Parts of one name must have one content.
    const bool isMapped = load.partColumns() != Load{.columns = columnKeys}.partColumns();
    for (std::size_t column = 0; isMapped && column < load.sources.size(); ++column)
        digest.add(std::to_string(load.sources[column]) + ':' + load.columns[column] +
                   (load.partsHaveProvenance ? '\n' : ';'));
    constexpr std::size_t idDigits = 20;
    return digest.hex().substr(0, idDigits);
}

void describeSource(Delivery& delivery, const Review& review, const PushOptions& options)
{
    delivery.table = options.table.toStdString();
    delivery.sourceName = sourceNameOf(review);
    delivery.sourceLocation = sourceLocationOf(review, options);
    delivery.fingerprint = review.summary().fingerprint;
    delivery.textBytes = review.inspection().text().size();
}

std::string sourceNameOf(const Review& review)
{
    return toQt(review.inspection().text().origin().name).toStdString();
}

std::string sourceLocationOf(const Review& review, const PushOptions& options)
{
    const Origin& origin = review.inspection().text().origin();
    std::string location;
    if (!options.folder.isEmpty()) {
        const std::filesystem::path below = wholePath(origin.path).lexically_relative(toPath(options.folder));
        location = ("." / below.parent_path() / "").string();
    }
    return toQt(location + (origin.isInArchive ? origin.path.filename().string() : "")).toStdString();
}

DeliveryPlan planDelivery(const Review& review, const ColumnPlan& columns, const TableHistory& history,
                          const PushOptions& options, const Control& control)
{
    DeliveryPlan plan;
    Delivery& delivery = plan.load.delivery;
    describeSource(delivery, review, options);
    const Kinship kin = sortHistory(review, delivery, history, options.isFurtherPart, control);
    Split split = splitRecords(review, columns, kin.related, control);
    const auto reachesSibling = [&](const Delivery* sibling) {
        return !sibling->ranges.empty() && !split.ranges.empty() &&
               split.ranges.extent().end > sibling->ranges.extent().begin;
    };
    const bool newContent = kin.related.empty() ? !kin.namesakes.empty() || !options.replaces.isEmpty()
                                                : std::ranges::any_of(kin.siblings, reachesSibling);
    const bool nothingNew = !kin.related.empty() && split.toSend == 0 && split.conflicts == 0;

    Deliveries sent = withinText(kin.related, delivery);
    std::erase_if(sent, [](const Delivery* each) { return each->rows() == 0; });
    const bool areAllGone = !sent.empty() && std::ranges::all_of(sent, [&](const Delivery* each) {
        return history.lacksRowsOf(*each);
    });

    Deliveries withdrawn;
    if (options.mode == LoadMode::Replace) {
        const auto isThisText = [&](const Delivery* each) {
            return each->fingerprint == delivery.fingerprint;
        };
        plan.load.emptiesTable = !nothingNew || !std::ranges::all_of(kin.live, isThisText) || options.again ||
                                 !tableMatches(kin.live, history);
        withdrawn = plan.load.emptiesTable ? kin.live : Deliveries();
    } else if (options.again && !kin.related.empty()) {
        withdrawn = toSendAgain(kin, delivery, history);
    } else if (nothingNew && areAllGone) {
        plan.rowsAreGone = true;
    } else if (newContent || split.conflicts > 0) {
        withdrawn = settleResend(plan, kin, newContent, split.toSend, options);
    }
    plan.lacksSomeRows =
        withdrawn.empty() && !plan.rowsAreGone &&
        std::ranges::any_of(sent, [&](const Delivery* each) { return history.rowsOf(*each) < each->rows(); });
    if (!withdrawn.empty() && !kin.related.empty()) {
        Deliveries kept = kin.related;
        std::erase_if(kept, [&](const Delivery* each) {
            return std::ranges::count(withdrawn, each->id, &Delivery::id) > 0;
        });
        split = splitRecords(review, columns, kept, control);
    }
    for (const Delivery* const each : withdrawn) {
        plan.load.withdrawals.push_back(each->id);
        plan.rowsWithdrawn += plan.load.emptiesTable ? 0 : history.rowsOf(*each);
    }
    for (const Delivery* const each : kin.related) {
        plan.earlierId = plan.relatedIds.emplace_back(each->id);
        if (each->textBytes < delivery.textBytes && !each->readings.empty() &&
            !contains(delivery.grewFrom, each->fingerprint))
            delivery.grewFrom.append(delivery.grewFrom.empty() ? "" : " ").append(each->fingerprint);
    }

    delivery.ranges = std::move(split.ranges);
    delivery.readings = std::move(split.readings);
    delivery.records = split.toSend;
    plan.alreadyDelivered = plan.rowsAreGone ? 0 : split.delivered;
    plan.conflicts = split.conflicts;
    plan.rejected = plan.skipped ? 0 : split.rejected;
    plan.firstRejection = split.firstRejection;
    plan.hasWork = !plan.waitsForChoice && !plan.skipped &&
                   (split.toSend > 0 || kin.related.empty() || !withdrawn.empty());
    return plan;
}

} // namespace rowmend
