#pragma once

#include "games/puzzle_id.h"

#include <gridwright/flip.h>
#include <gridwright/search.h>

#include <QString>

namespace gridwright::games {

/// The dots of a picture, which are its odd corners, and the rules that reason about them.
/// Released IDs depend on whether a rule applies, and not on which use of it is found.
class FlipPosition {
public:
    static constexpr QLatin1StringView fourDotsRule{"four-dots"};
    static constexpr QLatin1StringView spareCornersRule{"spare-corners"};
    static constexpr QLatin1StringView strandedDotRule{"stranded-dot"};

    /// Every move at a dot has one dot, so a smaller need would rule out nothing.
    static constexpr int leastUsefulNeed = 2;

    /// Of the moves with enough dots that have `dot` as a corner, only `move` can be made. Each of
    /// the `rivals` would leave the dot `stranded` as the corner of no such move.
    struct Forced {
        flip::Move move;
        Square dot;
        std::vector<flip::Move> rivals{};
        std::optional<Square> stranded{};
    };

    /// After the moves played, out of `par` in all.
    FlipPosition(const flip::Picture& picture, std::span<const flip::Move> played, int par);

    static std::array<Square, 4> cornersOf(flip::Move move);

    FlipPosition after(flip::Move move) const;
    int movesLeft() const { return left_; }
    int dotCount() const { return dotCount_; }
    bool isDot(Square point) const { return isDot_[point.row * (side_ + 1) + point.column] != 0; }
    /// How many corners of each move that is left must be dots. It may be 0 or less.
    int dotsNeeded() const;
    /// As dotsNeeded(), after whichever of these moves asks least.
    int dotsNeededAfter(const std::vector<flip::Move>& moves) const;

    std::vector<Square> dots() const;
    /// The moves with that dot as a corner, and at least `needed` corners on dots.
    std::vector<flip::Move> movesAt(Square dot, int needed) const;

    /// The easy rule when no corner is spare, and otherwise the medium one.
    std::optional<Forced> onlyMove() const;
    /// The hard rule, with as few rivals as can be.
    std::optional<Forced> onlySafeMove(const Deadline& deadline) const;

private:
    void make(flip::Move move);
    std::optional<Square> dotStrandedBy(const std::vector<flip::Move>& rivals) const;

    int side_;
    int left_;
    int dotCount_ = 0;
    std::vector<std::uint8_t> isDot_;
};

} // namespace gridwright::games
