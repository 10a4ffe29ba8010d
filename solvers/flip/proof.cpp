// Deepens the budget one move at a time. The pending branches always hold all that is left of the
// search for an answer of lowerBound() moves, so the bound rises only when none remains, and an
// answer found is a shortest one. The repeats cost little, as each step dwarfs the last.

#include "flip/proof.h"

#include <cmath>
#include <iterator>

namespace gridwright::flip {

Proof::Proof(const Lattice& lattice, const Parities& odd, int knownLength, Watch& watch)
    : root_(lattice.moves(), odd), lowerBound_(quarterBound(odd)) {
    root_.mirrors = mirrorsOf(lattice, root_.position);
    Relaxation relaxation(moveCount(), watch);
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

double Proof::fraction() const {
    double left = 0;
    for (const Branch& branch : pending_)
        left += std::ldexp(1.0, -static_cast<int>(branch.size()));
    return std::clamp(1 - left, 0.0, 1.0);
}

std::vector<Branch> Proof::nextBranches(int most) {
    std::vector<Branch> branches;
    for (; !pending_.empty() && std::ssize(branches) < most; pending_.pop_back())
        branches.push_back(std::move(pending_.back()));
    return branches;
}

Exploration Proof::explore(const Branch& branch, std::int64_t maxWork, Watch& watch) const {
    return flip::explore(root_, branch, lowerBound_, maxWork, watch);
}

std::optional<Moves> Proof::settle(std::vector<Exploration> explorations) {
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
        std::vector<Branch>& unfinished = explorations.back().unfinished;
        std::move(unfinished.rbegin(), unfinished.rend(), std::back_inserter(pending_));
    }
    if (pending_.empty()) {
        ++lowerBound_;
        pending_.emplace_back();
    }
    return std::nullopt;
}

} // namespace gridwright::flip
