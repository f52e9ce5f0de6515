#include "engine/jobs/audit/audit_job.h"

#include "engine/base/qt/messages.h"

#include <QHash>

#include <cmath>

namespace rowmend {
namespace {

constexpr std::size_t leastJumpHistory = 5;
constexpr std::size_t mostJumpHistory = 20;
constexpr Count leastDamagedInJump = 10;
constexpr double leastRiseInJump = 0.005;

struct FeedFile {
    const Run* run = nullptr;
    double records = 0;
    double damaged = 0;
    double sureShare = 0;
};

// `sureShare` is the lower bound of a Wilson interval at three sigma, since a small file proves little.
FeedFile feedFileOf(const Run& run)
{
    constexpr double z = 3;
    const auto records = static_cast<double>(run.allRecords());
    const auto damaged = static_cast<double>(run.damaged());
    const double spread = z * std::sqrt(std::max(0.0, (damaged * (1 - (damaged / records))) + (z * z / 4)));
    return {&run, records, damaged, (damaged + (z * z / 2) - spread) / (records + (z * z))};
}

// Returns the column with the most damage beyond what the ordinary files would lead one to expect.
QString columnToBlame(const FeedFile& file, std::span<const FeedFile> ordinary, double ordinaryRecords,
                      double rise)
{
    constexpr double leastShareOfRise = 0.25;
    QString blamed;
    double most = leastShareOfRise * rise;
    for (const auto& [column, findings] : file.run->damagedColumns) {
        auto excess = static_cast<double>(findings);
        for (const FeedFile& earlier : ordinary) {
            const std::vector<ColumnDamage>& columns = earlier.run->damagedColumns;
            if (const auto same = std::ranges::find(columns, column, &ColumnDamage::column);
                same != columns.end())
                excess -= static_cast<double>(same->findings) * file.records / ordinaryRecords;
        }
        if (excess > most) {
            most = excess;
            blamed = column;
        }
    }
    return blamed;
}

std::optional<DamageJump> jumpAbove(const FeedFile& file, std::span<const FeedFile> history)
{
    if (file.run->damaged() < leastDamagedInJump)
        return std::nullopt;
    // The worst fifth is left out, so that one bad file does not hide the next.
    std::vector<FeedFile> ordinary(history.begin(), history.end());
    std::ranges::sort(ordinary, {}, &FeedFile::sureShare);
    ordinary.resize(ordinary.size() - (ordinary.size() / 5));
    double records = 0;
    double damaged = 0;
    for (const FeedFile& earlier : ordinary) {
        records += earlier.records;
        damaged += earlier.damaged;
    }
    const double usual = damaged / records;
    if (file.sureShare <= std::max({2 * usual, usual + leastRiseInJump, 1.5 * ordinary.back().sureShare}))
        return std::nullopt;
    return DamageJump{file.run, file.damaged / file.records, usual,
                      columnToBlame(file, ordinary, records, file.damaged - (usual * file.records))};
}

// A feed that keeps getting worse drags its usual rate along, so a new worst file is also compared with the
// oldest files of its history.
std::optional<DamageJump> jumpOf(const FeedFile& file, std::span<const FeedFile> history)
{
    const auto shareOf = [](const FeedFile& each) { return each.damaged / each.records; };
    const bool isWorst = std::ranges::all_of(history, [&](const FeedFile& earlier) {
        return shareOf(earlier) < shareOf(file) || earlier.sureShare < file.sureShare;
    });
    const std::optional<DamageJump> jump = jumpAbove(file, history);
    return jump || !isWorst ? jump : jumpAbove(file, history.first(leastJumpHistory));
}

} // namespace

std::vector<DamageJump> damageJumpsIn(std::span<const Run> runs)
{
    struct Feed {
        std::vector<FeedFile> files;
        QHash<QString, std::size_t> places; // It maps a fingerprint to its index in `files`, plus 1.
    };
    QHash<QString, Feed> feeds;
    for (const Run& run : runs) {
        if (run.fingerprint.isEmpty() || run.allRecords() <= 0 || run.isRestage())
            continue;
        // A file keeps the place of its first run, and takes the counts of its latest.
        Feed& feed = feeds[feedOf(run).toCaseFolded()];
        std::size_t& place = feed.places[run.fingerprint];
        if (place == 0) {
            feed.files.push_back(feedFileOf(run));
            place = feed.files.size();
        } else if (FeedFile& known = feed.files[place - 1];
                   known.run->damaged() != run.damaged() || (run.didLoad() && !known.run->didLoad())) {
            known = feedFileOf(run);
        }
    }
    std::vector<DamageJump> jumps;
    for (const Feed& feed : std::as_const(feeds)) {
        const std::span files(feed.files);
        for (std::size_t index = leastJumpHistory; index < files.size(); ++index) {
            if (const auto jump =
                    jumpOf(files[index], files.first(index).last(std::min(index, mostJumpHistory))))
                jumps.push_back(*jump);
        }
    }
    std::ranges::sort(jumps, {}, &DamageJump::run);
    return jumps;
}

double damageRateOf(const Run& run)
{
    return run.allRecords() > 0 ? static_cast<double>(run.damaged()) / static_cast<double>(run.allRecords())
                                : 0;
}

QString percentText(double share)
{
    const int decimals = share > 0 && share < 0.001 ? 2 : 1;
    //: A percentage.
    return Messages::tr("%1%").arg(QLocale().toString(share * 100, 'f', decimals));
}

QString damageJumpText(const DamageJump& jump)
{
    const Run& run = *jump.run;
    const QString text =
        Messages::tr(
            "Feed %1 had far more damage than usual on %2: %3 of the records in %4, against %5 before.")
            .arg(feedOf(run), QLocale().toString(run.time.toLocalTime().date(), Messages::tr("d MMM yyyy")),
                 percentText(jump.share), run.fileName, percentText(jump.usual));
    return jump.column.isEmpty() ? text
                                 : text + u' ' + Messages::tr("It rose most in column %1.").arg(jump.column);
}

} // namespace rowmend
