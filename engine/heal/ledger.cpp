#include "engine/heal/ledger.h"

#include <algorithm>
#include <numeric>

namespace rowmend {

Fate fateOf(const Decision& decision)
{
    if (decision.kind == Kind::DamagedHeader || decision.kind == Kind::StackedHeader)
        return Fate::Header;
    switch (decision.state) {
    case State::ToReview: return Fate::ToReview;
    case State::Quarantined: return Fate::Quarantined;
    case State::Noted: return Fate::Clean;
    default: return decision.records() == 0 ? Fate::Dropped : Fate::Healed;
    }
}

Count Ledger::allFindings() const
{
    return std::accumulate(findings.begin(), findings.end(), Count{0});
}

void Ledger::enter(const Decision& decision, Count sign)
{
    const Fate fate = fateOf(decision);
    linesOf(fate) += sign * decision.lines();
    decision.kinds.forEach([&](Kind kind) { findings[indexOf(kind)] += sign; });
    records += sign * decision.records();
    if (fate == Fate::Healed)
        healed += sign * decision.records();
    else if (fate == Fate::ToReview)
        toReview += sign * std::max<Count>(decision.candidates.front().recordCount, 1);
    else if (fate == Fate::Quarantined)
        quarantined += sign;
}

void Ledger::enterClean(Count cleanLines, Count cleanRecords)
{
    linesOf(Fate::Clean) += cleanLines;
    records += cleanRecords;
}

bool Ledger::balances() const
{
    return std::accumulate(lines.begin(), lines.end(), Count{0}) == rawLines && std::ranges::min(lines) >= 0;
}

} // namespace rowmend
