#include "engine/heal/profile/column_profile.h"

#include "engine/base/ascii.h"
#include "engine/dialect/value_shape.h"

#include <charconv>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <utility>

namespace rowmend {
namespace {

constexpr std::size_t longestShape = 40;
constexpr std::size_t longestSpelled = 4096;

std::uint64_t hashOf(std::string_view value)
{
    return XXH3_64bits(value.data(), value.size());
}

constexpr auto shapeSymbols = [] {
    std::array<unsigned char, 256> symbols{};
    for (std::size_t byte = 0; byte < symbols.size(); ++byte) {
        const auto c = static_cast<char>(byte);
        const char letter = isUpper(c) ? 'A' : 'a';
        const char other = isDigit(c) ? '9' : c;
        symbols[byte] = static_cast<unsigned char>(isLetter(c) ? letter : other);
    }
    return symbols;
}();

// Hashes the value's shape, such as "AA-99999" for "SO-10401". It keeps lengths, which a trigram cannot see.
std::uint64_t shapeOf(std::string_view value)
{
    if (value.size() > longestShape)
        return 0;
    std::uint64_t shape = 1;
    for (const char c : value)
        shape = (shape * 1099511628211U) ^ shapeSymbols[static_cast<unsigned char>(c)];
    return shape;
}

// Each class is half as long again as the one before.
std::size_t lengthClass(std::string_view value)
{
    return std::min<std::size_t>(
        static_cast<std::size_t>(std::log(static_cast<float>(value.size() + 1)) * 2.5F), 31);
}

// Counts the spaces beside words. Scripts that use no spaces get one for every few characters.
std::size_t wordGaps(std::string_view value)
{
    std::size_t gaps = 0;
    std::size_t wide = 0;
    for (std::size_t at = 1; at + 1 < value.size(); ++at) {
        gaps += isSpace(value[at]) && !isSpace(value[at + 1]) &&
                        (isLetter(value[at - 1]) || isLetter(value[at + 1]))
                    ? 1
                    : 0;
        wide += static_cast<unsigned char>(value[at]) >= 0xE3 ? 1 : 0;
    }
    return gaps + (wide / 5);
}

// By the Good-Turing estimate, something new is about as likely as the share seen just once.
template <typename Counts>
double noveltyCost(const Counts& counts, double total)
{
    const auto once = std::ranges::count_if(counts, [](const auto& entry) { return entry.second <= 1; });
    return costOf(std::min(1.0, (static_cast<double>(once) + 1) / (total + 1)));
}

} // namespace

std::optional<double> parseAmount(std::string_view value)
{
    if (value.size() > longestShape || !isNumberLike(value))
        return std::nullopt;
    const std::size_t point = value.find_last_of(".,");
    const bool grouped =
        point != std::string_view::npos && value[point] == ',' && trimmed(value).size() - point == 4;
    std::string digits;
    for (std::size_t at = 0; at < value.size(); ++at) {
        if (isDigit(value[at]) || (value[at] == '-' && digits.empty()))
            digits += value[at];
        else if (at == point && !grouped)
            digits += '.';
    }
    double amount = 0;
    std::from_chars(digits.data(), digits.data() + digits.size(), amount);
    return amount;
}

void ColumnProfile::learn(std::string_view value, std::optional<bool> quoted, bool complete)
{
    ++m_values;
    if (quoted && (!*quoted || value.find_first_of(",;|\t\"\n") == std::string_view::npos))
        ++m_quoting[value.empty() ? 1 : 0][*quoted ? 1 : 0];
    const std::string_view spelled = value.substr(0, longestSpelled);
    const bool isNew = !complete || ++m_learnt[hashOf(value)] == 1;
    m_rules.learn(spelled, isNew);
    if (isNew) {
        m_spelling.learn(spelled);
        if (++m_shapes[shapeOf(value)] == 1 && value.size() <= longestShape && hasDigit(value))
            m_knownShapes.insert(shapeOf(value));
        ++m_lengths[lengthClass(value)];
        m_leadingSpaces += value.starts_with(' ') ? 1 : 0;
    }
    if (trimmed(value).empty())
        return;
    ++m_filled;
    constexpr std::size_t plenty = 6;
    const std::size_t gaps = wordGaps(spelled);
    m_wordy += gaps > 0 ? 1 : 0;
    m_room += static_cast<double>(std::min(gaps, plenty)) / plenty;
    if (gaps <= 1 && hasDigit(spelled)) {
        ++m_withDigits;
        const double amount = parseAmount(value).value_or(0);
        m_sum += amount;
        m_largest = std::max(m_largest, std::abs(amount));
    }
}

void ColumnProfile::finish()
{
    m_spelling.finish();
    m_wordiness = (m_wordy + 0.05) / (m_filled + 0.1);
    double spelled = 0;
    for (const auto& entry : m_shapes)
        spelled += entry.second;
    // Values that were not complete count as new ones.
    const double incomplete = spelled - static_cast<double>(m_learnt.size());
    m_novelValueCost =
        eitherCost(noveltyCost(m_learnt, m_values), costOf((incomplete + 1e-9) / (m_values + 1)));
    m_seen = FrozenTable(std::exchange(m_learnt, {}));
    if (!isNumbered() || isClosed())
        m_knownShapes = {};
    m_novelShapeCost = isFreeText() ? 0 : noveltyCost(m_shapes, spelled);
    // Any column can hold something quite unlike the rest, and free text often does.
    m_genericCost = costOf(std::max(0.3 * m_wordiness, 0.03 / (spelled + 1)));
    // A trigram knows nothing of length, and too little of how a value starts.
    std::array<double, 32> smooth{};
    for (std::size_t other = 0; other < smooth.size(); ++other) {
        for (std::size_t index = 0; m_lengths[other] > 0 && index < smooth.size(); ++index)
            smooth[index] += m_lengths[other] *
                             std::pow(0.3, std::abs(static_cast<double>(index) - static_cast<double>(other)));
    }
    const double commonest = std::ranges::max(smooth) + 0.5;
    std::ranges::transform(smooth, m_lengths.begin(),
                           [&](double count) { return 0.7 * costOf((count + 0.5) / commonest); });
    m_leadingSpaceCost = 0.5 * costOf((m_leadingSpaces + 0.1) / (spelled + 0.1));
    constexpr double maxCost = 7;
    for (std::size_t empty = 0; empty < 2; ++empty) {
        const auto& counts = m_quoting[empty];
        for (std::size_t quoted = 0; quoted < 2; ++quoted)
            m_quotingCosts[empty][quoted] =
                std::min(maxCost, costOf((counts[quoted] + 0.05) / (counts[0] + counts[1] + 0.1)));
    }
}

double ColumnProfile::roomForBreaks() const
{
    return (m_room + (m_filled == 0 ? 0.07 : 0.03)) / (m_filled + 0.1);
}

bool ColumnProfile::hasSeen(std::string_view value) const
{
    return m_seen.find(hashOf(value)) != nullptr;
}

void ColumnProfile::prefetch(std::string_view value) const
{
    m_seen.prefetch(hashOf(value));
}

bool ColumnProfile::hasKnownShape(std::string_view value) const
{
    return !m_knownShapes.empty() && m_knownShapes.contains(shapeOf(value));
}

bool ColumnProfile::couldHold(std::string_view value) const
{
    return m_filled >= 2 && (m_withDigits > 0 ? m_shapes.contains(shapeOf(value)) : !hasDigit(value));
}

double ColumnProfile::novelCost(std::string_view value, double own, double generic) const
{
    // A model trained on little free text is overconfident, the more so the longer the value.
    const double trust = 1 - (0.5 * m_wordiness);
    double gain = (generic - own) * trust;
    constexpr double modest = 6;
    if (gain > modest && isFreeText() && value.size() > longestShape)
        gain = modest * (1 + std::log(gain / modest));
    return eitherCost(generic - gain, generic + m_genericCost);
}

Fit ColumnProfile::fit(std::string_view value, const NgramModel& file) const
{
    const float* const seen = m_seen.find(hashOf(value));
    const double known = seen == nullptr ? impossible : costOf((*seen - 0.75) / m_values);
    if (seen != nullptr && *seen > 2)
        return {known, 0};
    const double generic = file.cost(value);
    const double own =
        value.size() > longestSpelled && m_wordiness > 0.1
            ? generic
            : m_spelling.cost(value) + (m_shapes.contains(shapeOf(value)) ? 0 : m_novelShapeCost);
    const double form =
        (m_wordiness * m_lengths[lengthClass(value)]) + (value.starts_with(' ') ? m_leadingSpaceCost : 0);
    const double cost = eitherCost(known, m_novelValueCost + novelCost(value, own, generic) + form);
    return {cost, std::max(0.0, cost - generic)};
}

double ColumnProfile::prefixCost(std::string_view value, const NgramModel& file) const
{
    return std::min(fit(value, file).cost,
                    novelCost(value, m_spelling.cost(value, false), file.cost(value, false)));
}

} // namespace rowmend
