#include "engine/base/ascii.h"
#include "engine/base/fingerprint.h"
#include "engine/delivery/delivery_plan.h"

namespace rowmend {
namespace {

// A rejected row is sent whole or not at all, so pieces are taken in groups that end where such a row ends.
class RestagePlanner {
public:
    RestagePlanner(const Review& review, const ColumnPlan& columns, const RejectOrigins& origins,
                   const std::set<std::string>& open)
        : m_columns(columns), m_origins(origins), m_open(open), m_checker(review, columns)
    {
    }

    void take(const Piece& piece)
    {
        const LineNumber last = piece.firstLine + piece.lines - 1;
        for (LineNumber line = piece.firstLine; line <= last; ++line) {
            const RejectOrigin* const origin = m_origins.at(line);
            m_group.blocked |= origin == nullptr;
            if (origin != nullptr && origin->first == line)
                m_group.ids.push_back(origin->id);
        }
        m_group.blocked |= piece.fate == Fate::ToReview || piece.fate == Fate::Quarantined;
        const bool isDuplicate = m_checker.check(piece) == RecordChecker::Outcome::IsDuplicate;
        (isDuplicate ? m_group.duplicates : m_group.records) += piece.records();
        if (piece.records() > 0 && !isDuplicate)
            m_group.ranges.push_back(piece.range);
        if (piece.decision != nullptr && piece.records() > 0)
            m_group.readDigest +=
                std::to_string(piece.range.begin) + piece.decision->candidates.front().records;
        if (m_columns.conversions)
            m_checker.records().appendChanges(m_group.readDigest, piece.range.begin);
        if (!m_group.rejection && !m_checker.rejections().empty())
            m_group.rejection = m_checker.rejections().front();
        if (const RejectOrigin* const origin = m_origins.at(last);
            origin == nullptr || origin->first + origin->lines == last + 1)
            close(std::exchange(m_group, {}));
    }

    DeliveryPlan finish()
    {
        m_plan.load.delivery.readDigest = m_readDigest.hex();
        m_plan.hasWork = !m_plan.load.resolves.empty();
        return std::move(m_plan);
    }

private:
    struct Group {
        std::vector<std::string> ids;
        std::vector<ByteRange> ranges;
        std::string readDigest;
        Count records = 0;
        Count duplicates = 0;
        bool blocked = false;
        std::optional<Rejection> rejection;
    };

    void close(const Group& group)
    {
        const auto open =
            std::ranges::count_if(group.ids, [this](const std::string& id) { return m_open.contains(id); });
        m_plan.duplicates += group.duplicates;
        if (open == 0 && !group.ids.empty()) {
            m_plan.alreadyDelivered += group.records;
        } else if (group.blocked || open < std::ssize(group.ids)) {
            m_plan.conflicts += group.records;
        } else if (group.rejection) {
            m_plan.rejected += group.records;
            m_plan.firstRejection = m_plan.firstRejection.value_or(*group.rejection);
        } else {
            Delivery& delivery = m_plan.load.delivery;
            delivery.records += group.records;
            for (const ByteRange range : group.ranges)
                delivery.ranges.add(range);
            m_readDigest.add(group.readDigest);
            for (const std::string& id : group.ids)
                m_readDigest.add(m_plan.load.resolves.emplace_back(id));
        }
    }

    const ColumnPlan& m_columns;
    const RejectOrigins& m_origins;
    const std::set<std::string>& m_open;
    RecordChecker m_checker;
    Group m_group;
    Fingerprint m_readDigest;
    DeliveryPlan m_plan;
};

} // namespace

DeliveryPlan planRestage(const Review& review, const ColumnPlan& columns, const RejectOrigins& origins,
                         const std::set<std::string>& openRejects, const PushOptions& options,
                         const Control& control)
{
    requireLinesInPlace(origins, review.inspection().text());
    RestagePlanner planner(review, columns, origins, openRejects);
    TextBuffer buffer;
    for (std::size_t block = 0; block < review.blockCount(); ++block) {
        control.throwIfStopped();
        review.forEachPiece(review.load(block, buffer), [&](const Piece& piece) {
            planner.take(piece);
            return true;
        });
    }
    DeliveryPlan plan = planner.finish();
    describeSource(plan.load.delivery, review, options);
    return plan;
}

std::function<bool(const std::string&)> undeliveredPredicate(const Delivery& source,
                                                             const std::vector<Delivery>& history)
{
    Deliveries had;
    bool hasLiveDelivery = false;
    for (const Delivery& earlier : history) {
        const bool same = earlier.fingerprint == source.fingerprint;
        if (earlier.withdrawn || !(same || contains(earlier.grewFrom, source.fingerprint) ||
                                   contains(source.grewFrom, earlier.fingerprint)))
            continue;
        hasLiveDelivery |= earlier.readDigest != readInCopy;
        had.push_back(&earlier);
    }
    return [hasLiveDelivery, finder = rangesOf(had)](const std::string& text) mutable {
        const ByteRange range = ByteRanges::parse(text).extent();
        const auto& next = finder.firstAfter(range.begin);
        return hasLiveDelivery && !(next && next->range.overlaps(range));
    };
}

DeliveryPlan planHeldBack(const Review& review, const ColumnPlan& columns, const RejectOrigins& origins,
                          const std::vector<Delivery>& history, const PushOptions& options,
                          const Control& control)
{
    const auto isUndelivered = undeliveredPredicate(*origins.source, history);
    std::set<std::string> open;
    for (const RejectOrigin& origin : origins.rejects) {
        if (isUndelivered(origin.id))
            open.insert(origin.id);
    }
    DeliveryPlan plan = planRestage(review, columns, origins, open, options, control);
    Load& load = plan.load;
    const Delivery copy = std::exchange(load.delivery, *origins.source);
    load.copyRanges = copy.ranges;
    load.copyReadDigest = copy.fingerprint + copy.readDigest;
    load.delivery.table = copy.table;
    // Without its source's location, the copy would share its name with the files in every other folder.
    if (const auto source = std::ranges::find(history, load.delivery.fingerprint, &Delivery::fingerprint);
        source != history.end())
        load.delivery.sourceLocation = source->sourceLocation;
    load.delivery.records = copy.records;
    load.delivery.readDigest = readInCopy;
    for (const std::string& range : std::exchange(load.resolves, {}))
        load.delivery.ranges.add(ByteRanges::parse(range).extent());
    return plan;
}

} // namespace rowmend
