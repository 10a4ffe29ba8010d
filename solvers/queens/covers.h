#pragma once

#include "queens/matching.h"

#include <algorithm>
#include <span>
#include <vector>

namespace gridwright::queens {

/// Lines of one colour that cover all of that colour's crossings.
struct Cover {
    Mask diagonals = 0;
    Mask antiDiagonals = 0;
    Mask emptyDiagonals = 0; ///< No queen stands on these.

    int queensNeeded() const {
        return std::max(std::popcount(diagonals), std::popcount(antiDiagonals));
    }
};

/// Lists covers, a batch at a time. Any queens that cover the crossings agree with exactly one.
class CoverLister {
public:
    CoverLister();

    /// Starts on the covers that so many queens of this colour could give from the allowed lines.
    void start(int colour, int queens, const Lines& allowed, const Crossings& crossings,
               const Matching& matching);
    bool finished() const { return postponed_.empty(); }
    /// Valid until the next call. May be empty even though more follow.
    std::span<const Cover> nextBatch();

private:
    struct Level {
        Mask diagonal;
        Mask crossed;
        Mask matchedLater; ///< The anti-diagonals matched to the diagonals of later levels.
    };
    struct Postponed {
        Cover cover;
        std::size_t level;
    };

    void planLevels(Mask diagonals, const Cover& forced, const Crossings& crossings,
                    const Matching& matching);
    std::size_t decide(Level level, std::size_t count);

    int queens_ = 0;
    std::vector<Level> levels_;
    std::vector<Postponed> postponed_;
    std::vector<Cover> batch_;
    std::vector<Cover> next_;
};

} // namespace gridwright::queens
