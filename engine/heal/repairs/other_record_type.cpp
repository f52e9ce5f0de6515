// Each line starts with its record type, and this one is of another type than the table's records.
#include "engine/heal/repairs/helpers.h"

#include "engine/dialect/decoration.h"

namespace rowmend {
namespace {

bool isTypeCode(std::string_view cell)
{
    constexpr std::size_t longest = 8;
    return !cell.empty() && cell.size() <= longest &&
           std::ranges::all_of(cell, [](char c) { return isUpper(c) || isDigit(c); });
}

} // namespace

void proposeOtherRecordType(Span& span, Proposals& proposals)
{
    if (!span.standsAlone() || span.isSound() || span.fields().size() < 2)
        return;
    const std::string_view own = span.profileAt(0).rules().onlyValue();
    const std::string_view other = span.fields().front().raw;
    if (!isTypeCode(own) || !isTypeCode(other) || other == own || other.size() != own.size() ||
        (span.isNearEnd() && trailerCount(wordsOf(span.fields()))))
        return;
    proposals.push_back(
        {.kind = Kind::OtherRecordType,
         .outcome = Outcome::Held,
         .cost = span.generic() + span.scorer().prior(Kind::OtherRecordType, prior::otherRecordType),
         .fitsWell = true});
}

} // namespace rowmend
