#pragma once

#include "flip/branching.h"

namespace gridwright::flip {

/// The exact search, kept as branches so that it can be shared out and taken up again.
class Proof {
public:
    /// Finds a first lower bound. An answer of `knownLength` moves must exist, and is never sought.
    Proof(const Lattice& lattice, const Parities& odd, int knownLength, Watch& watch);

    int lowerBound() const { return lowerBound_; }
    /// In the units of Relaxation::work().
    std::int64_t work() const { return work_; }
    int moveCount() const { return root_.position.moveCount(); }
    /// A guess at how much of the search for an answer of lowerBound() moves is done.
    double fraction() const;

    /// Hands out the next branches. Each one's Exploration must come back through settle().
    std::vector<Branch> nextBranches(int most);
    /// May be called from several threads at once.
    Exploration explore(const Branch& branch, std::int64_t maxWork, Watch& watch) const;
    /// Returns the first answer found, which is a shortest one.
    std::optional<Moves> settle(std::vector<Exploration> explorations);

private:
    Root root_;
    int lowerBound_;
    std::int64_t work_ = 0;
    std::vector<Branch> pending_{Branch{}}; ///< The last is the next.
};

} // namespace gridwright::flip
