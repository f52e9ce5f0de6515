// Short regions are independent. In a long one, each record begins where the one before it ended, so a thread
// that takes a partition cannot know its first record. It guesses, by solving from a few lines above. If the
// partition before turns out to end elsewhere, the partition is solved again.
#include "engine/heal/solve/parallel_solver.h"

#include "engine/base/error.h"
#include "engine/base/parallel.h"

namespace rowmend {
namespace {

std::size_t sizeOf(const Region& region)
{
    return region.end - std::min(region.end, region.begin.offset);
}

bool isLong(const Region& region)
{
    return sizeOf(region) > 64 * kibibyte;
}

std::uint64_t partitionAfterLead(LineStart lead)
{
    constexpr Count leadLines = 32;
    constexpr std::size_t leadBytes = 64 * kibibyte;
    return partitionOf({lead.offset + leadBytes, lead.line + leadLines});
}

// Returns a line a little above each partition of the region but the first. It counts only line feeds, since
// a wrong line number merely spoils a guess.
std::vector<LineStart> findLeads(const Region& region, const Text& text)
{
    std::vector<LineStart> leads;
    TextBuffer buffer;
    LineNumber line = region.begin.line;
    std::uint64_t partition = partitionOf(region.begin);
    for (ByteOffset from = region.begin.offset; from < region.end; from += mebibyte) {
        const std::string_view bytes = buffer.load(text, {from, std::min(from + mebibyte, region.end)});
        for (auto feed = bytes.find('\n'); feed != std::string_view::npos;
             feed = bytes.find('\n', feed + 1)) {
            if (const LineStart lead{from + feed + 1, ++line}; partitionAfterLead(lead) > partition) {
                partition = partitionAfterLead(lead);
                leads.push_back(lead);
            }
        }
    }
    return leads;
}

struct SolvedPartition {
    LineStart begin;
    LineStart end;
    bool hasMore = true;
    Solution solution;
};

// Solves the region from `begin` until it reaches the partition `next`.
SolvedPartition solveUpTo(std::uint64_t next, LineStart begin, Region region, bool mayGrow,
                          RegionSolver& solver, const Control& control)
{
    SolvedPartition partition{.begin = begin};
    for (region.begin = begin; partition.hasMore && partitionOf(region.begin) < next;) {
        control.throwIfStopped();
        partition.hasMore = solver.solveSome(region, mayGrow, partition.solution);
    }
    partition.end = region.begin;
    return partition;
}

} // namespace

ParallelSolver::ParallelSolver(const Evidence& evidence, unsigned threads, OnSolved onSolved,
                               const Control& control)
    : m_evidence(evidence), m_onSolved(std::move(onSolved)), m_control(control)
{
    for (unsigned worker = 0; worker < threads; ++worker)
        m_workers.emplace_back(evidence);
}

void ParallelSolver::solve(std::span<Region> regions)
{
    for (auto next = regions.begin(); next != regions.end();) {
        const auto longOne = std::find_if(next, regions.end(), isLong);
        solveShort({next, longOne});
        if (longOne == regions.end())
            break;
        solveLong(*longOne, false);
        next = std::next(longOne);
    }
}

void ParallelSolver::solveOpen(Region& region)
{
    if (isLong(region))
        solveLong(region, true);
}

void ParallelSolver::solveShort(std::span<Region> regions)
{
    // Threads take turns to hand in their batches, so batches of like size keep them from waiting.
    constexpr std::size_t batchBytes = 64 * kibibyte;
    constexpr std::size_t leastRegionBytes = 256;
    std::vector<std::span<Region>> batches;
    for (std::size_t count = 0, bytes = 0; count < regions.size();) {
        bytes += std::max(sizeOf(regions[count]), leastRegionBytes);
        if (++count == regions.size() || bytes >= batchBytes) {
            batches.push_back(regions.first(count));
            regions = regions.subspan(count);
            count = bytes = 0;
        }
    }
    runInOrder(
        batches.size(), static_cast<unsigned>(m_workers.size()),
        [&](std::size_t task, unsigned index) {
            m_control.throwIfStopped();
            Worker& worker = m_workers[index];
            worker.solutions.clear();
            for (Region region : batches[task]) {
                Solution& solution = worker.solutions.emplace_back();
                while (worker.solver.solveSome(region, false, solution)) {
                }
            }
        },
        [&](std::size_t task, unsigned index) {
            for (std::size_t each = 0; each < batches[task].size(); ++each)
                m_onSolved(batches[task][each], m_workers[index].solutions[each]);
        });
}

void ParallelSolver::solveLong(Region& region, bool mayGrow)
{
    const Region whole = region;
    bool hasMore = true;
    const auto take = [&](SolvedPartition partition) {
        m_onSolved(region, partition.solution);
        region.begin = partition.end;
        hasMore = partition.hasMore;
        m_control.report(Phase::Inspecting, region.begin.offset, m_evidence.text.size());
    };
    const auto solveNext = [&](RegionSolver& solver) {
        take(solveUpTo(partitionOf(region.begin) + 1, region.begin, whole, mayGrow, solver, m_control));
    };

    const bool isDivided = m_workers.size() > 1 && !whole.isHeading && !whole.section->drifted();
    const std::vector<LineStart> leads =
        isDivided ? findLeads(whole, m_evidence.text) : std::vector<LineStart>();
    std::vector<SolvedPartition> partitions(m_workers.size());
    const auto solveGuessed = [&](std::size_t task, unsigned worker) {
        RegionSolver& solver = m_workers[worker].solver;
        try {
            const LineStart begin = task == 0 ? whole.begin
                                              : solveUpTo(partitionAfterLead(leads[task - 1]),
                                                          leads[task - 1], whole, mayGrow, solver, m_control)
                                                    .end;
            partitions[worker] = solveUpTo(partitionOf(begin) + 1, begin, whole, mayGrow, solver, m_control);
        } catch (const Error&) {
            // It counts as a wrong guess. If the error is real, it comes again.
            partitions[worker] = {.begin = {0, -1}};
        }
    };
    const auto takeIfRight = [&](std::size_t /*task*/, unsigned worker) {
        const LineStart guess = partitions[worker].begin;
        while (hasMore && region.begin.offset < guess.offset)
            solveNext(m_workers[worker].solver);
        if (hasMore && region.begin.offset == guess.offset && region.begin.line == guess.line)
            take(std::move(partitions[worker]));
    };
    runInOrder(leads.size() + 1, static_cast<unsigned>(m_workers.size()), solveGuessed, takeIfRight);
    while (hasMore)
        solveNext(m_workers.front().solver);
}

} // namespace rowmend
