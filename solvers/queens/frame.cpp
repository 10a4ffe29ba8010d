// Any line but the frame's own meets the frame at most twice, and the queens occupy at most k lines
// of each direction. So twice the lines still to come, less the frame's squares still uncovered, is
// a budget that must not fall below 0. A line that covers fewer than two of those squares spends
// the difference, and is empty if that is more than is left.
//
// A diagonal cannot meet both the left and the right side of a frame that is wider than high. Those
// two sides alone then give a second and tighter budget, in which a row counts 2, a diagonal 1 and
// a column nothing. A square frame has it both ways round, once its own diagonals are decided.

#include "queens/frame.h"

#include "common/accelerated.h"

#include <algorithm>

namespace gridwright::queens {

namespace {

Mask reversed(Mask mask) {
    const auto swapGroups = [&mask](Mask lower, int width) {
        mask = (mask >> width & lower) | (mask & lower) << width;
    };
    swapGroups(0x5555555555555555, 1);
    swapGroups(0x3333333333333333, 2);
    swapGroups(0x0F0F0F0F0F0F0F0F, 4);
    swapGroups(0x00FF00FF00FF00FF, 8);
    swapGroups(0x0000FFFF0000FFFF, 16);
    return mask >> 32 | mask << 32;
}

/// The lines whose cost is within the budget, if those in `free` cost 0, the rest of `cheap` 1 and
/// all others 2.
Mask affordable(int budget, Mask free, Mask cheap) {
    return free | (budget >= 1 ? cheap : 0) | (budget >= 2 ? ~Mask{0} : 0);
}

} // namespace

FrameRules::FrameRules(const Problem& problem, int queens, Frame frame)
    : problem_(problem), queens_(queens), frame_(frame) {
    for (int row = frame.top; row <= frame.bottom; ++row) {
        bareLeft_ |= has(problem.bare[row], frame.left) ? bit(row) : 0;
        bareRight_ |= has(problem.bare[row], frame.right) ? bit(row) : 0;
    }
    const Lines topLeft = linesThrough(frame.top, bit(frame.left));
    const Lines topRight = linesThrough(frame.top, bit(frame.right));
    const Lines bottomLeft = linesThrough(frame.bottom, bit(frame.left));
    const Lines bottomRight = linesThrough(frame.bottom, bit(frame.right));
    ownDiagonals_ = {0, 0, topLeft[Diagonals] & bottomRight[Diagonals],
                     topRight[AntiDiagonals] & bottomLeft[AntiDiagonals]};
    grazing_ = {0, 0, topRight[Diagonals] | bottomLeft[Diagonals],
                topLeft[AntiDiagonals] | bottomRight[AntiDiagonals]};
}

bool FrameRules::propagate(Decisions& known, Gains& gains) const {
    return accelerated([&] {
        Decisions decisions = known;
        for (Mask changed = 1; changed != 0;) {
            PerDirection<int> left{};
            if (!keepCounts(decisions, left) || !keepBudgets(decisions, left, gains))
                return false;
            coverSquares(decisions);
            changed = 0;
            // Newly empty lines have had their effect on the squares, and hardly alter the budgets.
            for (const Direction direction : allDirections)
                changed |= decisions.occupied[direction] ^ known.occupied[direction];
            known = decisions;
        }
        return true;
    });
}

/// Occupies the last line of each square whose other three are empty.
void FrameRules::coverSquares(Decisions& decisions) const {
    const Lines& empty = decisions.empty;
    Lines needed{};
    for (const int row : BitsOf(empty[Rows] & lowBits(problem_.size.rows))) {
        const Mask noDiagonal = problem_.bare[row] & empty[Diagonals] >> (maxSide - row);
        const Mask noAntiDiagonal = problem_.bare[row] & empty[AntiDiagonals] >> row;
        needed[Columns] |= noDiagonal & noAntiDiagonal;
        needed[Diagonals] |= (noAntiDiagonal & empty[Columns]) << (maxSide - row);
        needed[AntiDiagonals] |= (noDiagonal & empty[Columns]) << row;
    }
    for (const int row : BitsOf(decisions.undecided(Rows))) {
        const Mask forlorn = problem_.bare[row] & empty[Columns] &
                             empty[Diagonals] >> (maxSide - row) & empty[AntiDiagonals] >> row;
        needed[Rows] |= forlorn != 0 ? bit(row) : 0;
    }
    for (const Direction direction : allDirections)
        decisions.occupied[direction] |= needed[direction];
}

/// Gives how many more lines of each direction can be occupied.
bool FrameRules::keepCounts(Decisions& decisions, PerDirection<int>& left) const {
    for (const Direction direction : allDirections) {
        const int occupied = std::popcount(decisions.occupied[direction]);
        const int possible = std::popcount(~decisions.empty[direction]);
        if (occupied > queens_ || (decisions.occupied[direction] & decisions.empty[direction]) != 0)
            return false;
        if (problem_.independent && direction <= Columns && possible < queens_)
            return false;
        if (occupied == queens_)
            decisions.empty[direction] = ~decisions.occupied[direction];
        left[direction] = std::min(queens_, possible) - occupied;
    }
    // A queen's two diagonals have the same colour.
    const auto queensOn = [&](int colour) {
        return std::max(std::popcount(decisions.occupied[Diagonals] & colourMask(colour)),
                        std::popcount(decisions.occupied[AntiDiagonals] & colourMask(colour)));
    };
    return queensOn(0) + queensOn(1) <= queens_;
}

bool FrameRules::keepBudgets(Decisions& decisions, const PerDirection<int>& left,
                             Gains& gains) const {
    // The uncovered squares of each side: the top and the bottom by column, the others by row.
    const Lines& occupied = decisions.occupied;
    const Mask backwards = reversed(occupied[Diagonals]);
    const auto coveredIn = [&](int column) {
        return occupied[Rows] | backwards >> (maxSide - 1 - column) |
               occupied[AntiDiagonals] >> column;
    };
    const Mask north = problem_.bare[frame_.top] & ~squaresOnAny(occupied, frame_.top);
    const Mask south = problem_.bare[frame_.bottom] & ~squaresOnAny(occupied, frame_.bottom);
    const Mask west = bareLeft_ & ~coveredIn(frame_.left);
    const Mask east = bareRight_ & ~coveredIn(frame_.right);
    const Mask corners = bit(frame_.left) | bit(frame_.right);
    const int upright = std::popcount(west | east << maxSide);
    const int level = std::popcount(north | south << maxSide);
    const int inCorners = std::popcount((north & corners) | (south & corners) << maxSide);

    const int diagonals = left[Diagonals] + left[AntiDiagonals];
    const bool sidesCount =
        (decisions.undecided(Diagonals) & ownDiagonals_[Diagonals]) == 0 &&
        (decisions.undecided(AntiDiagonals) & ownDiagonals_[AntiDiagonals]) == 0;
    constexpr int plenty = 2;
    const int whole = 2 * (left[Rows] + left[Columns] + diagonals) - upright - level + inCorners;
    const int ofUpright = sidesCount && frame_.width() >= frame_.height()
                              ? 2 * left[Rows] + diagonals - upright
                              : plenty;
    const int ofLevel = sidesCount && frame_.height() >= frame_.width()
                            ? 2 * left[Columns] + diagonals - level
                            : plenty;
    if (std::min({whole, ofUpright, ofLevel}) < 0)
        return false;

    // The lines through those squares.
    const Mask upwards = reversed(west | east << maxSide);
    const Lines byNorth = linesThrough(frame_.top, north);
    const Lines bySouth = linesThrough(frame_.bottom, south);
    const Lines byWest{west, 0, upwards >> maxSide << (frame_.left + 1), west << frame_.left};
    const Lines byEast{east, 0, (upwards & lowBits(maxSide)) << (frame_.right + 1),
                       east << frame_.right};
    gains.one = {west | east, north | south};
    gains.two = {west & east, north & south,
                 (byNorth[Diagonals] | byWest[Diagonals]) &
                     (bySouth[Diagonals] | byEast[Diagonals]) & ~grazing_[Diagonals],
                 (byNorth[AntiDiagonals] | byEast[AntiDiagonals]) &
                     (bySouth[AntiDiagonals] | byWest[AntiDiagonals]) & ~grazing_[AntiDiagonals]};
    Lines wanted{};
    for (const Direction direction : {Diagonals, AntiDiagonals}) {
        const Mask meetsUpright = byWest[direction] | byEast[direction];
        const Mask meetsLevel = byNorth[direction] | bySouth[direction];
        gains.one[direction] = meetsUpright | meetsLevel;
        wanted[direction] = affordable(whole, gains.two[direction], gains.one[direction]) &
                            affordable(ofUpright, meetsUpright, ~Mask{0}) &
                            affordable(ofLevel, meetsLevel, ~Mask{0});
    }
    const PerDirection<int> budget{std::min(whole, ofUpright), std::min(whole, ofLevel), whole,
                                   whole};
    for (const Direction direction : {Rows, Columns})
        wanted[direction] =
            affordable(budget[direction], gains.two[direction], gains.one[direction]);
    for (const Direction direction : allDirections) {
        const Mask undecided = decisions.undecided(direction);
        // Emptying one of the last lines would put two queens on another, which spends 2.
        const bool mayShare =
            budget[direction] >= 2 && !(problem_.independent && direction <= Columns);
        if (!mayShare && std::popcount(undecided) <= left[direction])
            decisions.occupied[direction] |= undecided;
        decisions.empty[direction] |= undecided & ~wanted[direction];
    }
    return true;
}

} // namespace gridwright::queens
