#include "engine/snowflake/cost.h"

#include "engine/base/qt/messages.h"
#include "engine/base/qt/qt_text.h"
#include "engine/workspace/delivery_store.h"

namespace rowmend {

Cost costOf(const Volume& volume, const CostRates& rates)
{
    constexpr double leastBilledSeconds = 60;
    const double hours =
        volume.runsPerDay * std::max(leastBilledSeconds, rates.runSeconds + rates.suspendSeconds) / 3600;
    const double byCopy = hours * rates.creditsPerHour;
    return {volume.gigabytesPerDay * rates.creditsPerGigabyte, byCopy, byCopy / rates.creditsPerGigabyte,
            hours > 24};
}

std::optional<Volume> volumeInAudit(const Workspace& workspace, const QString& destination)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const std::vector<StoredDelivery> deliveries =
        deliveriesLoadedSince(workspace, destination, now.addDays(-30));
    if (deliveries.empty())
        return std::nullopt;
    double bytes = 0;
    for (const StoredDelivery& stored : deliveries) {
        stored.delivery.ranges.forEach(
            [&](ByteRange range) { bytes += static_cast<double>(range.end - range.begin); });
    }
    const auto days = static_cast<double>(
        std::clamp<qint64>(timeStored(toQt(deliveries.front().delivery.stagedAt)).daysTo(now) + 1, 1, 30));
    return Volume{bytes / 1e9 / days, static_cast<double>(deliveries.size()) / days};
}

QString amountText(double amount)
{
    return QLocale().toString(QString::number(amount, 'g', 4).toDouble(), 'f',
                              QLocale::FloatingPointShortest);
}

QString creditsText(double credits)
{
    // A small amount needs more decimal places, or it would show as zero.
    const int places = credits > 0 && credits < 0.01
                           ? std::min(12, 1 - static_cast<int>(std::floor(std::log10(credits))))
                           : 3;
    return QLocale().toString(credits, 'f', places);
}

QString costText(const Cost& cost)
{
    const QString text = (cost.byPipe <= cost.byCopy ? Messages::tr("Snowpipe is cheaper, up to %1 GB a day.")
                                                     : Messages::tr("COPY is cheaper, from %1 GB a day on."))
                             .arg(QLocale().toString(cost.breakEvenGigabytes, 'f', 1));
    return cost.neverSuspends ? text + u' ' +
                                    Messages::tr("With so many runs the warehouse never suspends, so COPY "
                                                 "would cost no more than its 24 hours.")
                              : text;
}

} // namespace rowmend
