#pragma once

#include "engine/heal/profile/evidence.h"
#include "engine/heal/scan/region_planner.h"

#include <deque>

namespace rowmend {

// Scores fields against the profiles, for one region at a time on one thread. A position is a field's place
// in its record, which under a reordered header is not its column.
class Scorer {
public:
    explicit Scorer(const Evidence& evidence) : m_evidence(evidence) {}

    // Forgets all cached scores and kept text.
    void reset(const Section& section);

    const Evidence& evidence() const { return m_evidence; }
    std::size_t width() const { return m_evidence.width(); }
    bool isReordered() const { return !m_section->order.empty(); }
    int columnAt(std::size_t position) const
    {
        return static_cast<int>(m_section->order.empty() ? position : m_section->order[position]);
    }
    const ColumnProfile& profileAt(std::size_t position) const
    {
        return m_evidence.columns[static_cast<std::size_t>(columnAt(position))];
    }

    // Scores the value, its quoting and any bare line breaks in it. Scores are cached by address, so the text
    // must be the window's own or come from keep().
    Fit fit(const Field& field, std::size_t position);
    Fit fitOnce(const Field& field, std::size_t position);
    double prefixCost(const Field& field, std::size_t position);
    // Returns the cost of the value as text from anywhere in the file.
    double generic(const Field& field);

    double prior(Kind kind, double usual) const { return m_evidence.priors.cost(kind, usual); }
    double priorAt(Kind kind, double usual, std::size_t position) const;

    // Keeps the text alive until reset().
    std::string_view keep(std::string text) { return m_kept.emplace_back(std::move(text)); }

private:
    Fit fitBroken(std::string_view value, std::size_t position);
    template <typename Compute>
    Fit cached(const Field& field, std::size_t position, Compute compute);

    struct Key {
        const char* text;
        std::size_t size;
        std::size_t position;
        bool operator==(const Key&) const = default;
    };
    struct KeyHash {
        std::size_t operator()(const Key& key) const;
    };

    const Evidence& m_evidence;
    const Section* m_section = nullptr;
    tsl::robin_map<Key, Fit, KeyHash> m_cache;
    std::deque<std::string> m_kept;
    std::string m_scratch;
    std::string m_joined;
};

// Each further break in a value costs this much, and so does each further line in a run of stray text.
inline constexpr double furtherLineCost = 1.5;

} // namespace rowmend
