#include "engine/warehouse/merge_withdrawal.h"

#include "engine/warehouse/errors.h"

#include <algorithm>

namespace rowmend {

void requireNoMergeAffected(const std::vector<Delivery>& history, const std::vector<std::string>& deliveryIds,
                            const std::function<bool(const Delivery&)>& hasRows)
{
    std::set<std::string> leaving(deliveryIds.begin(), deliveryIds.end());
    std::set<std::string> gone;
    for (const Delivery& each : history) {
        if (each.withdrawn)
            gone.insert(each.id);
    }
    // A delivery that was sent again keeps its rows under a new id.
    for (const Delivery& each : history) {
        for (const std::string& former :
             each.merge && !each.withdrawn ? each.merge->formerIds : std::set<std::string>()) {
            gone.erase(former);
            if (leaving.contains(each.id))
                leaving.insert(former);
        }
    }
    const auto stays = [&](const auto& entry) {
        return !leaving.contains(entry.first) && !gone.contains(entry.first);
    };
    const auto hasLeavingRows = [&] {
        return std::ranges::any_of(
            history, [&](const Delivery& each) { return leaving.contains(each.id) && hasRows(each); });
    };
    for (const Delivery& each : history) {
        if (!each.merge || each.withdrawn)
            continue;
        if (leaving.contains(each.id) && std::ranges::any_of(each.merge->overwritten, stays) && hasRows(each))
            throw Error(WarehouseError::MergeUpdatedRows, each.table, each.sourceName);
        if (!leaving.contains(each.id) &&
            std::ranges::any_of(each.merge->reliesOn,
                                [&](const std::string& id) { return leaving.contains(id); }) &&
            hasLeavingRows())
            throw Error(WarehouseError::MergeReliesOnRows, each.table, each.sourceName);
    }
}

} // namespace rowmend
