#include "engine/delivery/log_index.h"

#include "engine/delivery/earlier_deliveries.h"

#include <sstream>

namespace rowmend {
namespace {

// Returns whether a delivery's notes on its columns tell anything beyond `known`.
bool addsTo(const OwnColumns& known, const OwnColumns& noted)
{
    return !noted.types.empty() || !noted.added.empty() || !std::ranges::includes(known.units, noted.units) ||
           (!noted.key.empty() && noted.key != known.key);
}

} // namespace

void LogIndex::add(const Delivery& delivery)
{
    ++m_entries;
    m_fingerprints.insert(delivery.fingerprint);
    std::istringstream shorterForms(delivery.grewFrom);
    m_fingerprints.insert(std::istream_iterator<std::string>(shorterForms), {});
    const ComparableName name(delivery);
    m_names.emplace(name.key(), name);
    if (delivery.records > 0 && delivery.textBytes > 0)
        m_sizes.insert(delivery.textBytes);
    m_texts.push_back({delivery.fingerprint, delivery.textBytes});
}

void LogIndex::addLoaded(const Delivery& delivery)
{
    add(delivery);
    for (auto& [table, known] : m_tables) {
        if (known && addsTo(known->columns, delivery.ownColumns))
            known.reset();
    }
}

// Entries are never deleted, so an equal count means that the index is complete.
bool LogIndex::isCurrentFor(const DeliveryLog& log)
{
    if (!m_tables.contains(log.table().name))
        return false;
    if (log.countAllEntries() == m_entries)
        return true;
    LogIndex fresh;
    log.forEachSource([&](const Delivery& delivery) { fresh.add(delivery); });
    *this = std::move(fresh);
    return false;
}

OwnColumns LogIndex::ownColumns(const DeliveryLog& log)
{
    if (!isCurrentFor(log))
        return log.ownColumns();
    std::optional<KnownColumns>& known = m_tables[log.table().name];
    // A withdrawal adds no entry, but can take the key and the units with it.
    if (!known || ((!known->columns.key.empty() || !known->columns.units.empty()) &&
                   known->withdrawals != log.countAllWithdrawals()))
        known = {log.countAllWithdrawals(), log.ownColumns()};
    return known->columns;
}

bool LogIndex::isNew(const Review& review, const Delivery& source, const DeliveryLog& log,
                     const Control& control)
{
    if (!isCurrentFor(log))
        return false;
    const auto isKnown = [this](const ComparableName& name) {
        const auto [first, last] = m_names.equal_range(name.key());
        return std::any_of(first, last, [&](const auto& known) { return known.second.matches(name); });
    };
    const Text& text = review.inspection().text();
    const auto startsWithKnownText = [&] {
        return std::ranges::any_of(fingerprintStarts(text, m_sizes, StartsWanted::OfWholeLines, control),
                                   [&](const auto& start) { return m_fingerprints.contains(start.second); });
    };
    return !m_fingerprints.contains(source.fingerprint) && !isKnown(ComparableName(source)) &&
           !isKnown(shortNameOf(review, source)) && !startsWithKnownText() &&
           findOtherDecodings(text, m_texts, control).empty();
}

} // namespace rowmend
