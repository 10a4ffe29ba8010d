#pragma once

#include "games/queens/queens_game.h"
#include "ui/board/scene.h"

#include <QCoreApplication>

namespace gridwright::ui {

/// The seats that see the square and could still take a queen.
std::vector<Square> seatsSeeing(const QueensState& state, Square square);

/// The uncovered squares that a player has ringed, and the seats that see them.
class Rings {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::Rings)

public:
    Rings() = default;
    Rings(const QueensState& state, const std::vector<Square>& ringed);

    const std::vector<Square>& squares() const { return squares_; }
    /// Whether a seat sees both this square and a ringed one, which it is not itself.
    bool sharesSeatWith(Square square) const;
    QString summary() const;
    /// For a screen reader. It may be empty.
    QStringList describe(Square square) const;
    void paint(const Canvas& canvas) const;

private:
    /// The seats that see so many ringed squares, or more.
    std::vector<Square> seatsSeeingSome(int fewest) const;

    std::vector<Square> squares_;
    std::vector<Square> seats_; ///< Each is listed once for every ringed square that it sees.
};

} // namespace gridwright::ui
