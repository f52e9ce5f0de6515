#include "engine/workspace/opened_file.h"

namespace rowmend {

FileStatus statusOf(const OpenedFile& file)
{
    const Ledger ledger = file.review.summary().ledger;
    if (ledger.heldBack() > 0 && file.settings.recipe.push.onError.value_or(ErrorPolicy()).refuses(ledger))
        return FileStatus::TooBroken;
    if (ledger.heldBack() > 0 || !file.review.inspection().questions().empty())
        return FileStatus::NeedsReview;
    const bool changed = ledger.healed > 0 || ledger.linesOf(Fate::Dropped) > 0 ||
                         file.review.dialect().headerDamage != HeaderDamage::None;
    return changed ? FileStatus::Healed : FileStatus::Clean;
}

bool isIncomplete(const Review& review)
{
    const Origin& origin = review.inspection().text().origin();
    return origin.brokenOff || (origin.cells && origin.cells->formulasWithoutResult > 0) ||
           review.summary().trailerCount.has_value() ||
           std::ranges::count(review.controlTotals(), ControlTotal::Result::Differs, &ControlTotal::result) >
               0;
}

} // namespace rowmend
