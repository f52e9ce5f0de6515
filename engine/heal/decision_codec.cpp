#include "engine/heal/block_store.h"

#include <cstring>

namespace rowmend {
namespace {

// Lists the members once, for both encoding and decoding.
template <typename D, typename Visit>
void visitMembers(D& decision, Visit& visit)
{
    visit(decision.range.begin, decision.range.end, decision.firstLine, decision.lastLine, decision.kind,
          decision.kinds, decision.state, decision.holdReason, decision.confidence, decision.fieldsFound,
          decision.statedCount, decision.detail);
    visit.length(decision.candidates);
    for (auto& candidate : decision.candidates)
        visit(candidate.kind, candidate.column, candidate.probability, candidate.recordCount,
              candidate.records, candidate.focus.begin, candidate.focus.end);
}

struct Encoder {
    std::string& bytes;

    template <typename T>
    void put(const T& value)
    {
        if constexpr (std::is_same_v<T, std::string>) {
            put(value.size());
            bytes += value;
        } else if constexpr (std::is_integral_v<T>) {
            auto rest = static_cast<std::uint64_t>(value) + 1; // Adding 1 makes -1 take one byte.
            for (; rest >= 0x80; rest >>= 7U)
                bytes += static_cast<char>(rest | 0x80U);
            bytes += static_cast<char>(rest);
        } else {
            bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
        }
    }
    void length(const std::vector<RepairCandidate>& candidates) { put(candidates.size()); }
    void operator()(const auto&... values) { (put(values), ...); }
};

struct Reader {
    std::string_view bytes;

    template <typename T>
    void get(T& value)
    {
        std::size_t size = 0;
        if constexpr (std::is_same_v<T, std::string>) {
            get(size);
            value = bytes.substr(0, size);
        } else if constexpr (std::is_integral_v<T>) {
            std::uint64_t number = 0;
            for (bool more = true; more; ++size) {
                const std::uint64_t byte = static_cast<unsigned char>(bytes[size]);
                number |= (byte & 0x7FU) << (7 * size);
                more = byte >= 0x80;
            }
            value = static_cast<T>(number - 1);
        } else {
            size = sizeof value;
            std::memcpy(static_cast<void*>(&value), bytes.data(), size);
        }
        bytes.remove_prefix(size);
    }
    void length(std::vector<RepairCandidate>& candidates)
    {
        std::size_t size = 0;
        get(size);
        candidates.resize(size);
    }
    void operator()(auto&... values) { (get(values), ...); }
};

} // namespace

void appendEncoded(std::string& bytes, const Decision& decision)
{
    Encoder encoder{bytes};
    visitMembers(decision, encoder);
}

std::vector<Decision> decodeDecisions(std::string_view bytes)
{
    std::vector<Decision> decisions;
    for (Reader reader{bytes}; !reader.bytes.empty();)
        visitMembers(decisions.emplace_back(), reader);
    return decisions;
}

} // namespace rowmend
