#pragma once

#include "queens/problem.h"

namespace gridwright::queens {

/// The outermost rows and columns that hold no free queen.
struct Frame {
    int top;
    int bottom;
    int left;
    int right;

    int height() const { return bottom - top + 1; }
    int width() const { return right - left + 1; }
};

/// The lines that are known to hold a free queen, and those known to hold none.
struct Decisions {
    Lines occupied{};
    Lines empty{};

    Mask undecided(Direction direction) const { return ~(occupied[direction] | empty[direction]); }
};

/// The lines that would cover at least one, and two, of the frame's uncovered squares.
struct Gains {
    Lines one{};
    Lines two{};
};

/// Draws the consequences of decisions within one frame.
class FrameRules {
public:
    FrameRules(const Problem& problem, int queens, Frame frame);

    /// The diagonals from corner to corner, which only a square frame has.
    const Lines& ownDiagonals() const { return ownDiagonals_; }
    /// Decides all that follows, and gives the gains after that. False on a contradiction.
    bool propagate(Decisions& known, Gains& gains) const;

private:
    void coverSquares(Decisions& decisions) const;
    bool keepCounts(Decisions& decisions, PerDirection<int>& left) const;
    bool keepBudgets(Decisions& decisions, const PerDirection<int>& left, Gains& gains) const;

    const Problem& problem_;
    int queens_;
    Frame frame_;
    Mask bareLeft_ = 0; ///< The rows in which the frame's left side is bare.
    Mask bareRight_ = 0;
    Lines ownDiagonals_{};
    Lines grazing_{}; ///< The diagonals that touch only a corner.
};

} // namespace gridwright::queens
