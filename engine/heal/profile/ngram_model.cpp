#include "engine/heal/profile/ngram_model.h"

#include "engine/base/ascii.h"

#include <atomic>
#include <cmath>
#include <utility>

namespace rowmend {
namespace {

using Key = std::uint32_t;
using Table = tsl::robin_map<Key, float, MixingHash>;

// The top byte of a key says what its lower three hold. A trigram has 0 there.
constexpr Key bigramTag = 1U << 24U;
constexpr Key unigramTag = 2U << 24U;
constexpr Key contextTag = 4U << 24U;

constexpr Key edge = 0; // It stands before the first byte and after the last.
constexpr float alphabetSize = 100;
constexpr double digitCost = 2.302585;

constexpr Key symbolOf(char c)
{
    return isDigit(c) ? '0' : std::max<Key>(static_cast<unsigned char>(c), 1);
}

constexpr Key advance(Key trigram, Key symbol)
{
    return ((trigram << 8U) | symbol) & 0xFFFFFFU;
}

constexpr Key shorter(Key gram)
{
    return gram < bigramTag ? bigramTag | (gram & 0xFFFFU) : unigramTag | (gram & 0xFFU);
}

constexpr Key contextOf(Key gram)
{
    return contextTag | (gram & ~0xFFU);
}

} // namespace

void NgramModel::learn(std::string_view value)
{
    Key trigram = edge;
    for (const char c : value)
        ++m_counts[trigram = advance(trigram, symbolOf(c))];
    ++m_counts[advance(trigram, edge)];
}

void NgramModel::add(const NgramModel& other)
{
    for (const auto& [trigram, count] : other.m_counts)
        m_counts[trigram] += count;
}

// The smoothing is Witten-Bell. A shorter gram counts the longer ones that it ends, as in Kneser-Ney.
void NgramModel::finish()
{
    std::array<Table, 3> orders{Table(), Table(), m_counts};
    for (std::size_t order = 2; order > 0; --order) {
        for (const auto& entry : orders[order])
            ++orders[order - 1][shorter(entry.first)];
    }
    Table costs;
    costs.reserve(m_counts.size() * 3);
    m_unseen = std::log(alphabetSize);
    for (std::size_t order = 0; order < orders.size(); ++order) {
        tsl::robin_map<Key, std::pair<float, float>, MixingHash> contexts;
        for (const auto& [gram, count] : orders[order]) {
            auto& [total, kinds] = contexts[contextOf(gram)];
            total += count;
            ++kinds;
        }
        for (const auto& [gram, count] : orders[order]) {
            const auto [total, kinds] = contexts.at(contextOf(gram));
            const float lower = order == 0 ? 1 / alphabetSize : std::exp(-costs.at(shorter(gram)));
            costs[gram] = -std::log((count + (kinds * lower)) / (total + kinds));
        }
        for (const auto& [context, counts] : contexts)
            costs[context] = -std::log(counts.second / (counts.first + counts.second));
    }
    m_costs = FrozenTable(costs);
    static std::atomic<std::uint64_t> serials;
    m_serial = ++serials;
}

float NgramModel::backOff(Key trigram) const
{
    float cost = 0;
    for (Key gram = trigram;;) {
        if (const float* const leaving = m_costs.find(contextOf(gram)))
            cost += *leaving;
        if (gram >= unigramTag)
            return cost + m_unseen;
        gram = shorter(gram);
        if (const float* const found = m_costs.find(gram))
            return cost + *found;
    }
}

// Costs are cached: with digits counted as one symbol, nearly every number, date and code is a repeat.
double NgramModel::cost(std::string_view value, bool ends) const
{
    constexpr std::size_t longestRemembered = 32;
    if (value.size() > longestRemembered)
        return lookUp(value, ends);
    std::uint64_t key = (m_serial * 2) + (ends ? 1 : 0);
    for (const char c : value)
        key = std::rotl(key * 0x9E3779B97F4A7C15U, 29) ^ symbolOf(c);
    key *= 0x9E3779B97F4A7C15U;
    constexpr unsigned placeBits = 13;
    thread_local std::vector<std::pair<std::uint64_t, double>> remembered(1U << placeBits, {1, 0});
    auto& [known, cost] = remembered[key >> (64 - placeBits)];
    if (std::exchange(known, key) != key)
        cost = lookUp(value, ends);
    return cost;
}

double NgramModel::lookUp(std::string_view value, bool ends) const
{
    const auto costOf = [this](Key trigram) {
        const float* const found = m_costs.find(trigram);
        return found != nullptr ? *found : backOff(trigram);
    };
    double total = 0;
    std::size_t digits = 0;
    Key trigram = edge;
    for (const char c : value) {
        total += costOf(trigram = advance(trigram, symbolOf(c)));
        digits += isDigit(c) ? 1 : 0;
    }
    return total + (static_cast<double>(digits) * digitCost) + (ends ? costOf(advance(trigram, edge)) : 0);
}

} // namespace rowmend
