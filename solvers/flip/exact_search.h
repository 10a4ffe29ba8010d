#pragma once

#include "flip/branching.h"

namespace gridwright::flip {

/// The exact search, kept as branches so that it can be shared out and taken up again.
class ExactSearch {
public:
    /// Finds a first lower bound. An answer of `knownLength` moves must exist, and is never sought.
    ExactSearch(const Lattice& lattice, const Parities& odd, int knownLength, Monitor& monitor);

    int lowerBound() const { return lowerBound_; }
    /// In the units of Relaxation::work().
    std::int64_t work() const { return work_; }
    int moveCount() const { return root_.position.moveCount(); }
    /// A guess at how much of the search for an answer of lowerBound() moves is done.
    double fraction() const;

    /// What is left of the search for an answer of lowerBound() moves.
    std::vector<Branch> pending() const;
    /// Goes on from the lowerBound() and pending() of an earlier search, unless this one is ahead.
    void skipTo(int lowerBound, const std::vector<Branch>& pending);

    /// What one call of explore() is given, the most promising subtree first.
    using Part = std::vector<Subtree>;
    /// Hands out the next parts. Each one's Exploration must come back through settle().
    std::vector<Part> nextParts(int most);
    /// May be called from several threads at once.
    Exploration explore(const Part& part, std::int64_t maxWork, Monitor& monitor) const;
    /// Returns the first answer found, which is a shortest one.
    std::optional<Moves> settle(std::vector<Exploration> explorations);

private:
    /// Whether the search has grown large enough to fill batches, on a grid where they pay.
    bool usesBatches() const;

    Root root_;
    int lowerBound_;
    std::int64_t work_ = 0;
    std::vector<Subtree> pending_{Subtree{}}; ///< The last is the next.
};

} // namespace gridwright::flip
