#pragma once

#include "queens/colour_split.h"
#include "queens/covers.h"
#include "queens/sieve.h"
#include "queens/slide.h"

#include <span>

namespace gridwright::queens {

/// Finds the placements with given empty rows and columns by choosing their diagonals.
class DiagonalSearch {
public:
    explicit DiagonalSearch(Worker& worker);

    /// The demand names rows and columns only, and the matching is one of the crossings.
    void run(const Demand& demand, Leeway leeway, const Crossings& crossings,
             const Matching& matching, SymmetrySet subgroup);

private:
    /// What the pattern demands at one place to which it can slide.
    struct Position {
        MomentFilter filter;
        Demand demand{};
        std::uint64_t run = 0; ///< The one for which this was worked out.
    };
    struct Measured {
        Cover cover;
        Moments moments;
    };

    ColourSplit splitAt(Square shift) const;
    void search(const Crossings& crossings, const Matching& matching);
    void loadSieve();
    void join(std::span<const Cover> firstCovers, std::span<const Cover> secondCovers,
              int firstColour, ColourSplit split);
    void tryBoth(const Measured& first, const Measured& second);
    void tryAt(Square shift, const Cover& both);

    Worker& worker_;
    const Problem& problem_;
    const int queens_;
    CoverLister firstLister_;
    CoverLister secondLister_;
    Sieve sieve_;
    Placer placer_;
    std::vector<Position> positions_; ///< By shift, row by row.
    std::vector<Measured> partners_;
    std::array<std::vector<Sums>, maxSide> columnSums_; ///< By shift.
    std::vector<Sums> rowSums_;

    std::uint64_t run_ = 0;
    bool sieveIsLoaded_ = false;
    Demand demand_;
    Leeway leeway_;
    SymmetrySet subgroup_ = 0;
};

} // namespace gridwright::queens
