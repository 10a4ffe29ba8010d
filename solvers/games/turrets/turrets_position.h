#pragma once

#include "games/deduction.h"
#include "games/turrets/turrets_game.h"

#include <bitset>

namespace gridwright::games {

/// The free squares of a panel, and the rules that reason about them. Released IDs depend on what
/// the rules find, and in what order.
class TurretsPosition {
public:
    static constexpr QLatin1StringView lastSquareRule{"last-square"};
    static constexpr QLatin1StringView wipeOutRule{"wipe-out"};
    static constexpr QLatin1StringView deadEndRule{"dead-end"};

    /// The last free square of a row or column.
    struct Forced {
        Square square;
        Ray line;
    };

    /// A turret on any of `ruledOut`, with those that it forces, leaves `emptied` no free square.
    struct Crossing {
        Level level = Level::Medium;
        std::vector<Square> ruledOut;
        Ray emptied;
        std::vector<Forced> forces{}; ///< None for the medium rule; one or two for the hard.

        int effort() const { return static_cast<int>(forces.size()); }
    };

    /// The turrets must not clash.
    explicit TurretsPosition(const turrets::Panel& panel);
    /// With the player's turrets, and without the squares crossed out.
    explicit TurretsPosition(const TurretsState& state);

    void place(Square turret);
    void ruleOut(const std::vector<Square>& squares);

    bool isSolved() const { return std::cmp_equal(filled_.count(), free_.size()); }
    Ray rowOf(Square square) const { return rayOf(square.row); }
    Ray columnOf(Square square) const { return rayOf(side_ + square.column); }
    std::vector<Square> freeSquares(Ray line) const;
    /// One with neither a turret nor a free square.
    std::optional<Ray> emptyLine() const;

    std::vector<Forced> forced() const;
    std::vector<Crossing> crossings(Level level) const;

private:
    /// Some places along a row or column.
    using Mask = std::bitset<turrets::maxSide>;

    Ray rayOf(int line) const;
    std::vector<Square> squaresOf(int line, Mask places) const;
    std::vector<Crossing> wipeOuts() const;
    std::vector<Crossing> deadEnds() const;
    bool reachesDeadEnd(int steps, Crossing& crossing) const;

    int side_;
    // Lines are numbered with the rows first and then the columns.
    std::vector<Mask> free_;
    std::bitset<2 * turrets::maxSide> filled_;
};

} // namespace gridwright::games
