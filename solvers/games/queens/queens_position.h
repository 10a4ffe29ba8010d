#pragma once

#include "games/puzzle_id.h"
#include "games/queens/queens_game.h"
#include "games/queens/square_set.h"

#include <QString>

namespace gridwright::games {

/// The open seats and uncovered squares of a board, and the rules that reason about them. Released
/// IDs depend on what the rules find, and in what order.
class QueensPosition {
public:
    static constexpr QLatin1StringView onlySeatRule{"only-seat"};
    static constexpr QLatin1StringView lastQueenRule{"last-queen"};
    static constexpr QLatin1StringView farApartRule{"far-apart"};
    static constexpr QLatin1StringView manyApartRule{"many-apart"};
    static constexpr QLatin1StringView clashImpasse{"clash"};

    /// The only open seat that sees `target`, or without one, that sees all that is uncovered.
    struct Forced {
        Square square;
        std::optional<Square> target{};
    };

    /// As many uncovered squares as queens are left, no two of them seen from one open seat.
    struct Crossing {
        Level level = Level::Medium;
        std::vector<Square> ruledOut; ///< The open seats that see none of them.
        std::vector<Square> apart;
        int seats = 0; ///< How many see one of them.

        int effort() const { return seats; }
    };

    QueensPosition(const QueensState& state, int par);

    void place(Square queen);
    void ruleOut(const std::vector<Square>& seats);
    void open(Square seat) { open_.insert(seat); }

    /// Covered, and by exactly par queens.
    bool isSolved() const { return left_ == 0 && uncovered_.empty(); }
    int queensLeft() const { return left_; }
    const SquareSet& uncovered() const { return uncovered_; }
    const SquareSet& openSeats() const { return open_; }
    /// The square itself, and all that share a line with it.
    const SquareSet& sight(Square square) const;
    SquareSet seatsSeeing(Square square) const { return open_ & sight(square); }

    std::vector<Forced> forced() const;
    std::vector<Crossing> crossings(Level level) const;
    /// Uncovered squares, no two of them seen from one open seat, that outnumber the queens left
    /// by one. Empty if none are found.
    std::vector<Square> tooManyApart() const;

private:
    int columns_;
    bool independent_;
    int left_;
    std::shared_ptr<const std::vector<SquareSet>> sights_;
    SquareSet open_;
    SquareSet uncovered_;
};

} // namespace gridwright::games
