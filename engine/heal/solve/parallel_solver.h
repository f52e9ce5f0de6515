#pragma once

#include "engine/base/control.h"
#include "engine/heal/solve/region_solver.h"

#include <deque>
#include <functional>

namespace rowmend {

// Solves regions on several threads, with the results that one thread would give.
class ParallelSolver {
public:
    // It is called in text order, and never from two threads at once.
    using OnSolved = std::function<void(const Region& region, Solution& solution)>;

    ParallelSolver(const Evidence& evidence, unsigned threads, OnSolved onSolved, const Control& control);

    void solve(std::span<Region> regions);
    // Solves the settled part of a long region that may still grow, and moves its begin.
    void solveOpen(Region& region);

private:
    struct Worker {
        explicit Worker(const Evidence& evidence) : solver(evidence) {}

        RegionSolver solver;
        std::vector<Solution> solutions;
    };

    void solveShort(std::span<Region> regions);
    void solveLong(Region& region, bool mayGrow);

    const Evidence& m_evidence;
    OnSolved m_onSolved;
    const Control& m_control;
    std::deque<Worker> m_workers;
};

} // namespace rowmend
