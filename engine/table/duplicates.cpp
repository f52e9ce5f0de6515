#include "engine/table/duplicates.h"

#include "engine/table/record_converter.h"

#include <tsl/robin_map.h>
#include <unistd.h>
#include <xxhash.h>

namespace rowmend {
namespace {

constexpr unsigned verdictBits = 2;

struct KeyEntry {
    std::pair<std::uint64_t, std::uint64_t> key;
    std::uint64_t detail = 0; // It hashes the record's other values, or names the unique column.
    LineNumber line = 0;
    std::uint64_t recordsOnLine = 1;
};

struct KeyHash {
    std::size_t operator()(const std::pair<std::uint64_t, std::uint64_t>& key) const { return key.second; }
};

template <typename Mapped>
using KeyMap = tsl::robin_map<std::pair<std::uint64_t, std::uint64_t>, Mapped, KeyHash>;

// Spreads entries over partitions by their key, so that the keys of any one partition fit in memory.
class Partitions {
public:
    explicit Partitions(Count entries)
        : m_partitions(static_cast<std::size_t>(entries / keysPerPartition) + 1),
          m_entriesPerChunk(std::max<std::size_t>(64, keysPerPartition / m_partitions.size()))
    {
    }

    std::size_t size() const { return m_partitions.size(); }

    void add(const KeyEntry& entry)
    {
        Partition& partition = m_partitions[entry.key.first % m_partitions.size()];
        partition.last.push_back(entry);
        if (partition.last.size() < m_entriesPerChunk)
            return;
        m_file.append({reinterpret_cast<const char*>(partition.last.data()), chunkBytes()});
        partition.chunks.push_back(m_chunkCount++);
        partition.last.clear();
    }

    // Visits the entries in the order in which they were added.
    template <typename Visit>
    void forEachIn(std::size_t index, Visit visit) const
    {
        std::vector<KeyEntry> chunk(m_partitions[index].chunks.empty() ? 0 : m_entriesPerChunk);
        for (const std::size_t number : m_partitions[index].chunks) {
            m_file.readAt(number * chunkBytes(), reinterpret_cast<char*>(chunk.data()), chunkBytes());
            std::ranges::for_each(chunk, visit);
        }
        std::ranges::for_each(m_partitions[index].last, visit);
    }

private:
    static constexpr std::size_t keysPerPartition = 250'000;

    struct Partition {
        std::vector<std::size_t> chunks;
        std::vector<KeyEntry> last;
    };

    std::size_t chunkBytes() const { return m_entriesPerChunk * sizeof(KeyEntry); }

    std::vector<Partition> m_partitions;
    std::size_t m_entriesPerChunk;
    std::size_t m_chunkCount = 0;
    File m_file = File::temporary();
};

// Returns false if a value is NULL. Each value ends with a byte that UTF-8 never has.
bool joinValues(std::string& out, const RecordConverter& records, std::size_t record,
                std::span<const std::size_t> columns)
{
    bool isFilled = true;
    out.clear();
    for (const std::size_t column : columns) {
        const Value value = records.comparable(record, column);
        isFilled = isFilled && value && !value->empty();
        out.append(value.value_or("")) += '\xFF';
    }
    return isFilled;
}

std::pair<std::uint64_t, std::uint64_t> keyOf(std::string_view text, std::uint64_t seed = 0)
{
    const XXH128_hash_t hash = XXH3_128bits_withSeed(text.data(), text.size(), seed);
    return {hash.high64, hash.low64};
}

using AddEntries = std::function<void(const RecordConverter&, LineNumber, std::vector<KeyEntry>&)>;

void fill(Partitions& partitions, const Review& review, const std::shared_ptr<const Conversions>& conversions,
          const AddEntries& addEntries, const Control& control)
{
    struct Worker {
        RecordConverter records;
        TextBuffer buffer;
        std::vector<KeyEntry> entries;
    };
    const unsigned threads = review.inspection().tuning().threads;
    std::vector<Worker> workers(threads, {{review.inspection(), conversions}});
    runInOrder(
        review.blockCount(), threads,
        [&](std::size_t block, unsigned index) {
            Worker& worker = workers[index];
            worker.entries.clear();
            review.forEachPiece(review.load(block, worker.buffer), [&](const Piece& piece) {
                worker.records.convert(piece);
                addEntries(worker.records, piece.firstLine, worker.entries);
                return true;
            });
        },
        [&](std::size_t block, unsigned index) {
            control.report(Phase::Inspecting, block, review.blockCount());
            for (const KeyEntry& entry : workers[index].entries)
                partitions.add(entry);
        });
}

} // namespace

Duplicates::Duplicates(const Review& review, const std::shared_ptr<const Conversions>& conversions,
                       const UniqueColumns& columns, const Control& control)
{
    if (!columns.key.empty())
        findKeys(review, conversions, columns, control);
    if (!columns.unique.empty())
        findUniqueValues(review, conversions, columns.unique, control);
}

void Duplicates::findKeys(const Review& review, const std::shared_ptr<const Conversions>& conversions,
                          const UniqueColumns& columns, const Control& control)
{
    Partitions partitions(review.summary().ledger.records);
    const AddEntries addEntries = [&](const RecordConverter& records, LineNumber line,
                                      std::vector<KeyEntry>& entries) {
        thread_local std::string text;
        for (std::size_t record = 0; record < records.recordCount(); ++record) {
            if (!joinValues(text, records, record, columns.key))
                continue;
            const auto key = keyOf(text);
            joinValues(text, records, record, columns.compared);
            entries.push_back({key, keyOf(text).first, line, records.recordCount()});
        }
    };
    fill(partitions, review, conversions, addEntries, control);

    struct Group {
        std::uint64_t values = 0;
        Count size = 0;
        Count seen = 0;
        bool differs = false;
    };
    for (std::size_t index = 0; index < partitions.size(); ++index) {
        control.throwIfStopped();
        KeyMap<Group> groups;
        partitions.forEachIn(index, [&](const KeyEntry& entry) {
            Group& group = groups.try_emplace(entry.key, Group{entry.detail}).first.value();
            group.differs |= group.values != entry.detail;
            ++group.size;
        });
        partitions.forEachIn(index, [&](const KeyEntry& entry) {
            Group& group = groups[entry.key];
            const bool isHeld = group.differs && columns.onDuplicate == OnDuplicate::Hold;
            const Count kept = group.differs && columns.onDuplicate == OnDuplicate::Last ? group.size : 1;
            // Records that share a line load together, so one of them cannot be skipped.
            if (++group.seen != kept || isHeld)
                store(entry.line, {isHeld || entry.recordsOnLine > 1 ? Verdict::Conflict : Verdict::Skipped});
        });
    }
}

void Duplicates::findUniqueValues(const Review& review, const std::shared_ptr<const Conversions>& conversions,
                                  const std::vector<std::size_t>& columns, const Control& control)
{
    Partitions partitions(review.summary().ledger.records * std::ssize(columns));
    const AddEntries addEntries = [&](const RecordConverter& records, LineNumber line,
                                      std::vector<KeyEntry>& entries) {
        for (std::size_t record = 0; record < records.recordCount(); ++record) {
            for (const std::size_t column : columns) {
                if (const Value value = records.comparable(record, column); value && !value->empty())
                    entries.push_back({keyOf(*value, column), column, line});
            }
        }
    };
    fill(partitions, review, conversions, addEntries, control);
    for (std::size_t index = 0; index < partitions.size(); ++index) {
        control.throwIfStopped();
        KeyMap<bool> seen;
        Reader earlier(*this);
        partitions.forEachIn(index, [&](const KeyEntry& entry) {
            const Verdict verdict = earlier.at(entry.line).verdict;
            if (verdict != Verdict::Skipped && verdict != Verdict::Conflict &&
                !seen.try_emplace(entry.key, true).second)
                store(entry.line, {Verdict::NotUnique, static_cast<std::uint32_t>(entry.detail)});
        });
    }
}

void Duplicates::store(LineNumber line, Finding finding)
{
    const std::uint32_t packed =
        (finding.column << verdictBits) | static_cast<std::uint32_t>(finding.verdict);
    constexpr off_t size = sizeof packed;
    if (::pwrite(m_findings.descriptor(), &packed, size, line * size) != size)
        throwWriteError(m_findings.name());
}

Duplicates::Finding Duplicates::Reader::at(LineNumber line)
{
    constexpr std::size_t linesPerPage = 1024;
    if (line < m_firstLine || line >= m_firstLine + std::ssize(m_page)) {
        m_firstLine = line;
        m_page.assign(linesPerPage, 0);
        m_file.readAt(static_cast<ByteOffset>(line) * sizeof(std::uint32_t),
                      reinterpret_cast<char*>(m_page.data()), linesPerPage * sizeof(std::uint32_t));
    }
    const std::uint32_t packed = m_page[static_cast<std::size_t>(line - m_firstLine)];
    return {static_cast<Verdict>(packed & ((1U << verdictBits) - 1)), packed >> verdictBits};
}

} // namespace rowmend
