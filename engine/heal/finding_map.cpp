#include "engine/heal/finding_map.h"

namespace rowmend {

void FindingMap::enter(const Decision& decision, Count sign)
{
    constexpr Count mostBands = 2048;
    while ((decision.firstLine - 1) / m_linesPerBand >= mostBands) {
        std::vector<Band> wider((m_bands.size() + 1) / 2);
        for (std::size_t band = 0; band < m_bands.size(); ++band) {
            for (std::size_t fate = 0; fate < fateNames.size(); ++fate)
                wider[band / 2][fate] += m_bands[band][fate];
        }
        m_bands = std::move(wider);
        m_linesPerBand *= 2;
    }
    const auto band = static_cast<std::size_t>((decision.firstLine - 1) / m_linesPerBand);
    if (band >= m_bands.size())
        m_bands.resize(band + 1);
    m_bands[band][static_cast<std::size_t>(fateOf(decision))] += sign;
}

} // namespace rowmend
