// Deepens the budget one move at a time. The pending branches always hold all that is left of the
// search for an answer of lowerBound() moves, so the bound rises only when none remains, and an
// answer found is a shortest one. The repeats cost little, as each step dwarfs the last.

#include "flip/exact_search.h"

#include "flip/branching.h"
#include "flip/lanes.h"

#include <cmath>
#include <iterator>

namespace gridwright::flip {

namespace {

/// A search that ends sooner than this has too few nodes at a time to fill a batch.
constexpr std::int64_t workBeforeBatches = 400'000;
/// The moves of a 32×32 grid. On larger ones a step is too long for a job, and batches lose.
constexpr int mostMovesForBatches = 11'440;
constexpr std::size_t subtreesInPart = std::size_t{2} * laneCount;

} // namespace

ExactSearch::ExactSearch(const Lattice& lattice, const Parities& odd, int knownLength,
                         Monitor& monitor)
    : root_(lattice.moves(), odd), lowerBound_(quarterBound(odd)) {
    root_.mirrors = mirrorsOf(lattice, root_.position);
    Relaxation relaxation(moveCount(), monitor);
    // On a small grid the weights settle in a few rounds, and more would be most of the search.
    const auto start =
        lattice.side() <= 8 ? Relaxation::Start::FromAncestor : Relaxation::Start::Cold;
    const auto verdict = relaxation.tighten(root_.position, root_.weights, knownLength - 1, start);
    work_ = relaxation.work();
    if (verdict == Relaxation::Verdict::Refuted)
        lowerBound_ = knownLength;
    else if (verdict == Relaxation::Verdict::Unknown)
        lowerBound_ = std::max(lowerBound_, relaxation.fewestMoves());
}

double ExactSearch::fraction() const {
    double left = 0;
    for (const Subtree& subtree : pending_)
        left += std::ldexp(1.0, -static_cast<int>(subtree.branch.size()));
    return std::clamp(1 - left, 0.0, 1.0);
}

std::vector<Branch> ExactSearch::pending() const {
    std::vector<Branch> branches;
    for (const Subtree& subtree : pending_)
        branches.push_back(subtree.branch);
    return branches;
}

void ExactSearch::skipTo(int lowerBound, const std::vector<Branch>& pending) {
    if (lowerBound < lowerBound_)
        return;
    lowerBound_ = lowerBound;
    pending_.clear();
    for (const Branch& branch : pending)
        pending_.push_back({branch});
}

bool ExactSearch::usesBatches() const {
    return work_ >= workBeforeBatches && moveCount() <= mostMovesForBatches;
}

std::vector<ExactSearch::Part> ExactSearch::nextParts(int most) {
    const std::size_t size = usesBatches() ? subtreesInPart : 1;
    std::vector<Part> parts;
    for (; !pending_.empty(); pending_.pop_back()) {
        if (parts.empty() || parts.back().size() == size) {
            if (std::ssize(parts) == most)
                break;
            parts.emplace_back();
        }
        parts.back().push_back(std::move(pending_.back()));
    }
    return parts;
}

Exploration ExactSearch::explore(const Part& part, std::int64_t maxWork, Monitor& monitor) const {
    if (usesBatches())
        return exploreInBatch(root_, part, lowerBound_, maxWork, monitor);
    return flip::explore(root_, part.front().branch, lowerBound_, maxWork, monitor);
}

std::optional<Moves> ExactSearch::settle(std::vector<Exploration> explorations) {
    for (const Exploration& found : explorations) {
        work_ += found.work;
        if (found.answer) {
            Moves moves;
            for (const MoveId move : *found.answer)
                moves.push_back(root_.position.corners(move));
            return moves;
        }
    }
    for (; !explorations.empty(); explorations.pop_back()) {
        std::vector<Subtree>& unfinished = explorations.back().unfinished;
        std::move(unfinished.rbegin(), unfinished.rend(), std::back_inserter(pending_));
    }
    if (pending_.empty()) {
        ++lowerBound_;
        pending_.emplace_back();
    }
    return std::nullopt;
}

} // namespace gridwright::flip
