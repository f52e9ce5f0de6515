#include "engine/heal/proposal/span.h"

#include "engine/text/lines.h"

namespace rowmend {

void Span::moveTo(std::size_t first, std::size_t last)
{
    m_first = first;
    m_last = last;
    // A line of nothing but delimiters would take many times its size as fields, and is not a record anyway.
    constexpr std::size_t mostFields = 2 * maxColumns;
    const bool absurd = groups().front().fromOutside.delimiters > mostFields;
    m_faults = parser().split(absurd ? text().substr(0, mostFields) : text(), m_fields);
    m_faults.brokenQuotes += absurd ? 1 : 0;
    for (Sums* const sums : {&m_left, &m_right}) {
        sums->costs.assign(1, 0);
        sums->strain = 0;
        sums->misfits = 0;
    }
    m_generic.assign(1, 0);
}

bool Span::onlyBlanksFollow() const
{
    return m_window.groups().back().range.end == evidence().bodyEnd() &&
           std::ranges::all_of(groupsBelow(), &LineGroup::blank);
}

bool Span::hasBareBreaks() const
{
    // Without quotes, the line end between two groups can only be inside a bare field.
    const char quote = syntax().quote;
    if (!isOneGroup() && m_fields.size() < maxColumns && !m_faults.any() && !syntax().closesWithDelimiter &&
        (quote == 0 || !contains(text(), quote)))
        return true;
    return !isOneGroup() && std::ranges::any_of(m_fields, [](const Field& field) {
        return !field.quoted && std::ranges::any_of(field.raw, isLineEnd);
    });
}

double Span::extend(Sums& sums, std::size_t count, bool fromLeft)
{
    constexpr double breakingStrain = 8;
    if (count > m_fields.size() || count > width())
        return impossible;
    while (sums.costs.size() <= count) {
        if (sums.strain >= breakingStrain && !isSound())
            return impossible;
        const std::size_t done = sums.costs.size() - 1;
        if (const std::size_t soon = done + 3; fromLeft && soon < count)
            m_scorer.profileAt(soon).prefetch(m_fields[soon].raw);
        const Fit fit = fromLeft ? m_scorer.fit(m_fields[done], done)
                                 : m_scorer.fit(m_fields[m_fields.size() - 1 - done], width() - 1 - done);
        sums.costs.push_back(sums.costs.back() + fit.cost);
        sums.strain = fit.misfit() ? sums.strain + 1 : std::max(0.0, sums.strain - 0.25);
        sums.misfits += fit.misfit() ? 1 : 0;
    }
    return sums.costs[count];
}

double Span::generic(std::size_t first, std::size_t end)
{
    while (m_generic.size() <= end)
        m_generic.push_back(m_generic.back() + m_scorer.generic(m_fields[m_generic.size() - 1]));
    return m_generic[end] - m_generic[first];
}

double Span::faultCost() const
{
    return (m_faults.strayQuotes > 0 ? m_scorer.prior(Kind::StrayQuote, prior::quoteInBareValue) : 0) +
           (m_faults.unframed ? 5 : 0) + (m_faults.brokenQuotes > 0 ? 10 : 0);
}

} // namespace rowmend
