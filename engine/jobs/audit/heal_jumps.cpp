#include "engine/jobs/audit/audit_job.h"

#include "engine/base/qt/messages.h"

#include <QHash>

#include <cmath>

namespace rowmend {
namespace {

constexpr std::size_t leastJumpHistory = 5;
constexpr std::size_t mostJumpHistory = 20;
constexpr Count leastHealsInJump = 10;
constexpr double leastRiseInJump = 0.005;

struct FeedFile {
    const Run* run = nullptr;
    double records = 0;
    double healed = 0;
    double sureShare = 0;
};

// `sureShare` is the lower bound of a Wilson interval at three sigma, since a small file proves little.
FeedFile feedFileOf(const Run& run)
{
    constexpr double z = 3;
    const auto records = static_cast<double>(run.records + run.heldBack());
    const auto healed = static_cast<double>(run.healed);
    const double spread = z * std::sqrt(std::max(0.0, (healed * (1 - (healed / records))) + (z * z / 4)));
    return {&run, records, healed, (healed + (z * z / 2) - spread) / (records + (z * z))};
}

std::optional<HealJump> jumpAbove(const FeedFile& file, std::span<const FeedFile> history)
{
    if (file.run->healed < leastHealsInJump)
        return std::nullopt;
    // The worst fifth is left out, so that one bad file does not hide the next.
    std::vector<FeedFile> ordinary(history.begin(), history.end());
    std::ranges::sort(ordinary, {}, &FeedFile::sureShare);
    ordinary.resize(ordinary.size() - (ordinary.size() / 5));
    double records = 0;
    double healed = 0;
    for (const FeedFile& earlier : ordinary) {
        records += earlier.records;
        healed += earlier.healed;
    }
    const double usual = healed / records;
    if (file.sureShare <= std::max({2 * usual, usual + leastRiseInJump, 1.5 * ordinary.back().sureShare}))
        return std::nullopt;
    return HealJump{file.run, file.healed / file.records, usual};
}

} // namespace

std::vector<HealJump> healJumpsIn(std::span<const Run> runs)
{
    struct Feed {
        std::vector<FeedFile> files;
        QHash<QString, std::size_t> places; // It maps a fingerprint to its index in `files`, plus 1.
    };
    QHash<QString, Feed> feeds;
    for (const Run& run : runs) {
        if (run.fingerprint.isEmpty() || run.records + run.heldBack() <= 0)
            continue;
        // A file keeps the place of its first run, and takes the counts of its latest.
        Feed& feed = feeds[feedOf(run).toCaseFolded()];
        std::size_t& place = feed.places[run.fingerprint];
        if (place == 0) {
            feed.files.push_back(feedFileOf(run));
            place = feed.files.size();
        } else if (FeedFile& known = feed.files[place - 1];
                   known.run->healed != run.healed || (run.didLoad() && !known.run->didLoad())) {
            known = feedFileOf(run);
        }
    }
    std::vector<HealJump> jumps;
    for (const Feed& feed : std::as_const(feeds)) {
        const std::span files(feed.files);
        for (std::size_t index = leastJumpHistory; index < files.size(); ++index) {
            if (const auto jump =
                    jumpAbove(files[index], files.first(index).last(std::min(index, mostJumpHistory))))
                jumps.push_back(*jump);
        }
    }
    std::ranges::sort(jumps, {}, &HealJump::run);
    return jumps;
}

QString percentText(double share)
{
    const int decimals = share > 0 && share < 0.001 ? 2 : 1;
    //: A percentage.
    return Messages::tr("%1%").arg(QLocale().toString(share * 100, 'f', decimals));
}

QString healJumpText(const HealJump& jump)
{
    const Run& run = *jump.run;
    return Messages::tr(
               "Feed %1 needed far more heals than usual on %2: %3 of the records in %4, against %5 before.")
        .arg(feedOf(run), QLocale().toString(run.time.toLocalTime().date(), Messages::tr("d MMM yyyy")),
             percentText(jump.share), run.fileName, percentText(jump.usual));
}

} // namespace rowmend
