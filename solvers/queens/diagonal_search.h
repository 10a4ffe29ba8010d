#pragma once

#include "queens/colour_split.h"
#include "queens/seats.h"
#include "queens/sieve.h"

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
    struct Shifted {
        MomentFilter filter;
        Demand demand{};
        std::uint64_t run = 0; ///< The one for which this was worked out.
    };
    struct Measured {
        Cover cover;
        Moments moments;
        int queens; ///< It needs at least so many.
    };
    /// Some covers of one colour.
    struct Batch {
        /// Keeps those that so many queens could give, and says whether there are any.
        bool take(std::span<const Cover> listed, const Seats& seats, int most);

        std::vector<Measured> covers;
        int fewest = 0; ///< The least that any of them needs.
    };

    ColourSplit splitAt(Square shift) const;
    void search(const Crossings& crossings, const Matching& matching);
    void loadSieve();
    void join(int firstColour, ColourSplit split);
    void tryBoth(const Measured& first, const Measured& second);
    void tryAt(Square shift, const Cover& both);

    Worker& worker_;
    const Problem& problem_;
    const int queens_;
    CoverLister firstLister_;
    CoverLister secondLister_;
    Sieve sieve_;
    Placer placer_;
    std::vector<Shifted> shifts_; ///< By shift, row by row.
    Batch firstCovers_;
    Batch secondCovers_;
    std::vector<const Measured*> hopeful_; ///< The partners of one cover that are worth a try.
    std::array<std::vector<Sums>, maxSide> columnSums_; ///< By shift.
    std::vector<Sums> rowSums_;

    std::uint64_t run_ = 0;
    bool sieveIsLoaded_ = false;
    Demand demand_;
    Leeway leeway_;
    SymmetrySet subgroup_ = 0;
};

} // namespace gridwright::queens
