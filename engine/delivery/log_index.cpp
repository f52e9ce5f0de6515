#include "engine/delivery/log_index.h"

#include "engine/base/fingerprint.h"
#include "engine/delivery/earlier_deliveries.h"
#include "engine/text/lines.h"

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
    for (auto& [table, columns] : m_tables) {
        if (columns && addsTo(*columns, delivery.ownColumns))
            columns.reset();
    }
}

// The index holds only entries that the log has, so with as many it holds them all.
void LogIndex::refresh(const DeliveryLog& log)
{
    if (log.countAllEntries() == m_entries)
        return;
    LogIndex fresh;
    log.forEachSource([&](const Delivery& delivery) { fresh.add(delivery); });
    *this = std::move(fresh);
}

OwnColumns LogIndex::ownColumns(const DeliveryLog& log)
{
    if (hasReadHistoryOf(log))
        refresh(log);
    if (!hasReadHistoryOf(log))
        return log.ownColumns();
    std::optional<OwnColumns>& columns = m_tables[log.table().name];
    return columns ? *columns : columns.emplace(log.ownColumns());
}

// A file of another name has grown only if the shorter form ends between two of its records.
bool LogIndex::startsWithKnownText(const Text& text, const Control& control) const
{
    constexpr std::size_t step = 256 * kibibyte;
    Fingerprint fingerprint;
    TextBuffer buffer;
    auto size = m_sizes.begin();
    for (ByteOffset at = 0; size != m_sizes.end() && *size < text.size(); at += step) {
        control.throwIfStopped();
        const std::string_view bytes = buffer.load(text, {at, std::min(at + step + 1, text.size())});
        std::size_t hashed = 0;
        for (; size != m_sizes.end() && *size < at + bytes.size(); ++size) {
            const std::size_t end = *size - at;
            if (!isLineEnd(bytes[end - 1]) && !isLineEnd(bytes[end]))
                continue;
            fingerprint.add(bytes.substr(hashed, end - hashed));
            hashed = end;
            if (m_fingerprints.contains(fingerprint.hex()))
                return true;
        }
        fingerprint.add(bytes.substr(hashed, step - hashed));
    }
    return false;
}

bool LogIndex::isNew(const Review& review, const Delivery& source, const DeliveryLog& log,
                     const Control& control)
{
    refresh(log);
    const auto isKnown = [this](const ComparableName& name) {
        const auto [first, last] = m_names.equal_range(name.key());
        return std::any_of(first, last, [&](const auto& known) { return known.second.matches(name); });
    };
    const Text& text = review.inspection().text();
    return !m_fingerprints.contains(source.fingerprint) && !isKnown(ComparableName(source)) &&
           !isKnown(shortNameOf(review, source)) && !startsWithKnownText(text, control) &&
           findOtherDecodings(text, m_texts, control).empty();
}

} // namespace rowmend
