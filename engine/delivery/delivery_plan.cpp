#include "engine/delivery/delivery_plan.h"

#include "engine/base/ascii.h"
#include "engine/base/fingerprint.h"
#include "engine/base/qt/qt_text.h"
#include "engine/stage/s3_bucket.h"
#include "engine/text/address.h"

namespace rowmend {
namespace {

// Removes the deliveries of longer versions of the file, which sent only records beyond this one's end.
Deliveries withinText(Deliveries related, const Delivery& source)
{
    std::erase_if(related, [&](const Delivery* each) { return each->textBytes > source.textBytes; });
    return related;
}

// Returns the deliveries that --again withdraws. Rows without a delivery id cannot be told apart, so an empty
// table has lost those of every file.
Deliveries toSendAgain(const DeliveryMatches& matches, const Delivery& source, const TableHistory& history)
{
    const bool hasLostAll = history.lacksIdColumn() && history.countRows() == 0;
    return hasLostAll ? matches.live : withinText(matches.related, source);
}

// Returns the deliveries that --resent replace may withdraw. A watch withdraws only those from the file's own
// folder. In its root folder, that includes what a user pushed under the bare file name.
Deliveries replaceable(Deliveries sameName, const Delivery& source, const PushOptions& options)
{
    std::erase_if(sameName, [&](const Delivery* each) {
        const bool isAtTop = each->sourceLocation.empty() && source.sourceLocation.ends_with(watchRootEnd);
        return options.isAutomatic && !isAtTop && !haveOneFolder(*each, source);
    });
    return sameName;
}

// Plans a file that differs from an earlier delivery of its name. Returns the deliveries that it replaces.
Deliveries planResend(DeliveryPlan& plan, const DeliveryMatches& matches, bool isNewContent,
                      const RecordSplit& split, const PushOptions& options)
{
    Deliveries own = matches.related;
    own.insert(own.end(), matches.sameStart.begin(), matches.sameStart.end());
    plan.isResent = true;
    plan.earlierFiles = earlierFilesOf(matches.related.empty() ? matches.sameName : own, matches.live);
    Resent resent = options.replaces.isEmpty() ? options.resent : Resent::Replace;
    // A merge updates rows by key, so a changed file needs no confirmation.
    if (resent == Resent::Ask && options.mode == LoadMode::Merge)
        resent = Resent::Append;
    if (resent != Resent::Replace) {
        plan.skipped = resent == Resent::Skip && (isNewContent || split.toSend == 0);
        plan.waitsForChoice = !plan.skipped && (isNewContent ? resent == Resent::Ask : split.toSend == 0);
        return {};
    }
    if (options.replaces.isEmpty() && !matches.related.empty())
        return own;
    Deliveries replaced =
        toReplace(replaceable(matches.sameName, plan.load.delivery, options), matches.live, options);
    plan.waitsForChoice = replaced.empty() && !matches.sameName.empty();
    if (split.conflicts > 0)
        std::ranges::copy_if(matches.related, std::back_inserter(replaced), [&](const Delivery* each) {
            return std::ranges::count(replaced, each->id, &Delivery::id) == 0;
        });
    return replaced;
}

// Returns whether the table holds exactly the rows of this file, including its restaged rows.
bool holdsOnly(const Delivery& source, const Deliveries& live, const TableHistory& history)
{
    std::vector<std::string> ids;
    for (const Delivery* const each : live) {
        if (each->fingerprint == source.fingerprint)
            ids.push_back(each->id);
    }
    ids = history.withRestages(ids);
    const auto isOwn = [&](const Delivery* each) { return std::ranges::count(ids, each->id) > 0; };
    return std::ranges::all_of(live, isOwn) && history.tableMatches(live);
}

// If someone has restored the rows of a file that this one had replaced, it counts as a resend again.
void planRestored(DeliveryPlan& plan, Deliveries& withdrawn, const DeliveryMatches& matches,
                  const PushOptions& options)
{
    Deliveries restored = matches.sameName;
    std::erase_if(restored, [](const Delivery* each) { return each->isLogged || each->withdrawnAt.empty(); });
    if (restored.empty())
        return;
    plan.isResent = true;
    plan.earlierFiles = earlierFilesOf(restored, matches.live);
    plan.waitsForChoice = options.resent == Resent::Ask && options.replaces.isEmpty();
    plan.skipped = options.resent == Resent::Skip;
    if (options.resent == Resent::Replace || !options.replaces.isEmpty())
        std::ranges::copy(toReplace(restored, matches.live, options), std::back_inserter(withdrawn));
}

// Returns whether --replaces names a delivery that an earlier attempt has not withdrawn already.
bool hasWorkToReplace(const TableHistory& history, const DeliveryMatches& matches, const PushOptions& options)
{
    return std::ranges::any_of(options.replaces, [&](const QString& id) {
        const auto found = std::ranges::find(history.deliveries, id.toStdString(), &Delivery::id);
        return id == allEarlierFiles ? !matches.sameName.empty()
                                     : found == history.deliveries.end() || !found->withdrawn;
    });
}

std::string digestOfDelivery(const Load& load, const std::vector<std::string>& columnKeys, Count withdrawals)
{
    const Delivery& delivery = load.delivery;
    Fingerprint digest;
    digest.add(lowered(delivery.table) + '\n' + delivery.fingerprint + '\n');
    delivery.ranges.writePlain([&](std::string_view piece) { digest.add(piece); });
    digest.add('\n' + delivery.readDigest + load.copyReadDigest + '\n' + std::to_string(withdrawals) + '\n');
    // A part is named after the id, so another column mapping must give another id.
    const bool isMapped = load.partColumns() != Load{.columns = columnKeys}.partColumns();
    for (std::size_t column = 0; isMapped && column < load.sources.size(); ++column)
        digest.add(std::to_string(load.sources[column]) + ':' + load.columns[column] +
                   (load.partsHaveProvenance ? '\n' : ';'));
    constexpr std::size_t idDigits = 20;
    return digest.hex().substr(0, idDigits);
}

} // namespace

std::string deliveryIdOf(const Load& load, const std::vector<std::string>& columnKeys)
{
    std::multiset<std::string> withdrawn;
    for (const Delivery& earlier : load.history) {
        if (earlier.fingerprint == load.delivery.fingerprint &&
            (earlier.withdrawn || std::ranges::count(load.withdrawals, earlier.id) > 0))
            withdrawn.insert(earlier.id);
    }
    // A withdrawal under an earlier name of the table is not in the history, so the count can repeat.
    for (Count withdrawals = std::ssize(withdrawn);; ++withdrawals) {
        if (std::string id = digestOfDelivery(load, columnKeys, withdrawals); !withdrawn.contains(id))
            return id;
    }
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
    return toQt(withSection(review.inspection().text().origin().name, review.dialect().section))
        .toStdString();
}

QString nameForTableOf(const Review& review)
{
    const std::size_t section = review.dialect().section;
    return toQt(withSection(review.inspection().text().origin().shortName, section > 1 ? section : 0));
}

std::string sourceLocationOf(const Review& review, const PushOptions& options)
{
    const Origin& origin = review.inspection().text().origin();
    std::string location;
    if (!options.watchRoot.isEmpty()) {
        const std::filesystem::path root = toPath(options.watchRoot);
        location = (root / "." / wholePath(origin.file).lexically_relative(root).parent_path() / "").string();
    }
    return toQt(location + (origin.isInArchive ? origin.file.filename().string() : "")).toStdString();
}

DeliveryPlan planDelivery(const Review& review, const ColumnPlan& columns, const TableHistory& history,
                          const PushOptions& options, const Control& control)
{
    DeliveryPlan plan;
    Delivery& delivery = plan.load.delivery;
    describeSource(delivery, review, options);
    const DeliveryMatches matches = matchDeliveries(review, delivery, history, options, control);
    RecordSplit split = splitRecords(review, columns, matches.related, control);
    const auto reachesSibling = [&](const Delivery* sibling) {
        return !sibling->ranges.empty() && !split.ranges.empty() &&
               split.ranges.extent().end > sibling->ranges.extent().begin;
    };
    const bool newContent = matches.related.empty() ? !matches.sameName.empty()
                                                    : std::ranges::any_of(matches.sameStart, reachesSibling);
    const bool nothingNew = !matches.related.empty() && split.toSend == 0 && split.conflicts == 0;

    Deliveries sent = withinText(matches.related, delivery);
    std::erase_if(sent,
                  [&](const Delivery* each) { return each->rows() == 0 && !history.lacksRowsOf(*each); });
    const bool areAllGone = !sent.empty() && std::ranges::all_of(sent, [&](const Delivery* each) {
        return history.lacksRowsOf(*each);
    });

    Deliveries withdrawn;
    if (options.mode == LoadMode::Replace) {
        plan.load.emptiesTable = !nothingNew || options.again || !holdsOnly(delivery, matches.live, history);
        withdrawn = plan.load.emptiesTable ? matches.live : Deliveries();
    } else if (options.again && !matches.related.empty()) {
        withdrawn = toSendAgain(matches, delivery, history);
        plan.load.adoptsRows = options.mode == LoadMode::Merge;
        planRestored(plan, withdrawn, matches, options);
    } else if (nothingNew && areAllGone) {
        plan.rowsAreGone = true;
    } else if (newContent || split.conflicts > 0 || hasWorkToReplace(history, matches, options)) {
        withdrawn = planResend(plan, matches, newContent, split, options);
    }
    plan.lacksSomeRows =
        withdrawn.empty() && !plan.rowsAreGone &&
        std::ranges::any_of(sent, [&](const Delivery* each) { return history.rowsOf(*each) < each->rows(); });
    plan.mayLackRows = nothingNew && withdrawn.empty() && !plan.rowsAreGone && !plan.lacksSomeRows &&
                       history.lacksIdColumn() && history.countRows() < loggedRows(matches.live);
    if (!withdrawn.empty() && !matches.related.empty()) {
        Deliveries kept = matches.related;
        std::erase_if(kept, [&](const Delivery* each) {
            return std::ranges::count(withdrawn, each->id, &Delivery::id) > 0;
        });
        split = splitRecords(review, columns, kept, control);
    }
    for (const Delivery* const each : withdrawn) {
        plan.load.withdrawals.push_back(each->id);
        plan.rowsWithdrawn += plan.load.emptiesTable || plan.load.adoptsRows ? 0 : history.rowsOf(*each);
    }
    for (const Delivery* const each : matches.related) {
        plan.relatedIds.push_back(each->id);
        plan.rowsUpdatedSince += withdrawn.empty() ? each->overwrittenRows : 0;
        if (each->textBytes < delivery.textBytes && !each->readDigest.empty() &&
            !contains(delivery.grewFrom, each->fingerprint))
            delivery.grewFrom.append(delivery.grewFrom.empty() ? "" : " ").append(each->fingerprint);
    }

    delivery.ranges = std::move(split.ranges);
    delivery.readDigest = std::move(split.readDigest);
    delivery.records = split.toSend;
    plan.alreadyDelivered = plan.rowsAreGone ? 0 : split.delivered;
    plan.conflicts = split.conflicts;
    plan.rejected = plan.skipped ? 0 : split.rejected;
    plan.firstRejection = split.firstRejection;
    plan.rejectedByColumn = std::move(split.rejectedByColumn);
    plan.duplicates = plan.skipped ? 0 : split.duplicates;
    plan.hasWork = !plan.waitsForChoice && !plan.skipped &&
                   (split.toSend > 0 || matches.related.empty() || !withdrawn.empty());
    return plan;
}

} // namespace rowmend
