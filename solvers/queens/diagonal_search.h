#pragma once

#include "queens/colour_split.h"
#include "queens/covers.h"
#include "queens/moments.h"
#include "queens/placer.h"
#include "queens/sieve.h"

#include <span>

namespace gridwright::queens {

/// Finds the placements with given empty rows and columns by choosing their diagonals.
class DiagonalSearch {
public:
    explicit DiagonalSearch(Worker& worker);

    /// The demand names rows and columns only, and the matching is one of the crossings.
    void run(const Demand& demand, const Crossings& crossings, const Matching& matching,
             SymmetrySet subgroup);

private:
    void search(const Crossings& crossings, const Matching& matching);
    void join(std::span<const Cover> firstCovers, std::span<const Cover> secondCovers,
              int firstColour, ColourSplit split);
    void tryBoth(const Cover& first, const Cover& second);

    Worker& worker_;
    const int queens_;
    CoverLister firstLister_;
    CoverLister secondLister_;
    Sieve sieve_;
    MomentFilter filter_;
    Placer placer_;

    Demand demand_;
    SymmetrySet subgroup_ = 0;
};

} // namespace gridwright::queens
