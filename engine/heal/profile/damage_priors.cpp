#include "engine/heal/profile/damage_priors.h"

#include "engine/dialect/priors.h"
#include "engine/heal/profile/cost.h"

namespace rowmend {

void DamagePriors::count(const Decision& decision)
{
    // If stray text were cheap, the rest of a split value would pass for it and its record be delivered cut.
    if (decision.kind == Kind::StrayText)
        return;
    m_byKind[indexOf(decision.kind)] += decision.confidence;
    if (decision.state != State::Quarantined && decision.column() >= 0)
        m_byColumn[{decision.kind, decision.column()}] += decision.confidence;
}

void DamagePriors::forgetDamage()
{
    m_records = 0;
    m_byKind = {};
    m_byColumn.clear();
}

double DamagePriors::countIn(Kind kind, int column) const
{
    const auto found = m_byColumn.find({kind, column});
    return found == m_byColumn.end() ? 0 : found->second;
}

bool DamagePriors::isRoutine(Kind kind, int column) const
{
    const double count = countIn(kind, column);
    const auto isRarer = [&](Kind rival) { return m_byKind[indexOf(rival)] < count; };
    return count >= threshold::repairsForRoutine && isRarer(Kind::CutShort) && isRarer(Kind::MissingField);
}

double DamagePriors::cost(Kind kind, double usual, int column) const
{
    // One instance is left out, since it may be the very one being judged.
    const auto others = [](double count) { return std::max(0.0, count - 1); };
    double seen = others(m_byKind[indexOf(kind)]);
    if (column >= 0) {
        // Damage in other columns counts a little, as far as this column is open to it.
        seen = others(countIn(kind, column)) + (seen * std::min(0.01, std::exp(-usual)));
    }
    return std::max(0.1, costOf((seen + (prior::recordsToOutweigh * std::exp(-usual))) /
                                (m_records + prior::recordsToOutweigh)));
}

std::size_t DamagePriors::endingIndex(std::string_view ending)
{
    return ending.size() == 2 ? 2 : static_cast<std::size_t>(ending == "\r");
}

double DamagePriors::endingCost(std::string_view ending) const
{
    constexpr double maxCost = 6;
    const double all = m_endings[0] + m_endings[1] + m_endings[2];
    return ending.empty() ? 0
                          : std::min(maxCost, costOf((m_endings[endingIndex(ending)] + 0.1) / (all + 0.3)));
}

} // namespace rowmend
