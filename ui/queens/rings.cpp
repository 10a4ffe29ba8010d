#include "ui/queens/rings.h"

#include "ui/board/board_painting.h"
#include "ui/board/pieces.h"

namespace gridwright::ui {

std::vector<Square> seatsSeeing(const QueensState& state, Square square) {
    const std::vector<Square> placed = queensOf(state);
    std::vector<Square> seats = queens::uncovered(
        state.puzzle.size, state.puzzle.independent ? placed : std::vector<Square>());
    std::erase_if(seats, [&](Square seat) {
        return !sees(seat, square) || !isOpen(state.puzzle, seat) || contains(state.marks, seat);
    });
    return seats;
}

Rings::Rings(const QueensState& state, const std::vector<Square>& ringed) {
    const std::vector<Square> placed = queensOf(state);
    for (const Square square : ringed) {
        if (std::ranges::any_of(placed, [square](Square queen) { return sees(queen, square); }))
            continue;
        squares_.push_back(square);
        std::ranges::copy(seatsSeeing(state, square), std::back_inserter(seats_));
    }
    std::ranges::sort(seats_);
}

std::vector<Square> Rings::seatsSeeingSome(int fewest) const {
    std::vector<Square> found;
    for (std::size_t index = 0; index + fewest <= seats_.size(); ++index)
        if (seats_[index] == seats_[index + fewest - 1] &&
            (found.empty() || found.back() != seats_[index]))
            found.push_back(seats_[index]);
    return found;
}

bool Rings::sharesSeatWith(Square square) const {
    return !contains(squares_, square) &&
           std::ranges::any_of(seats_, [square](Square seat) { return sees(seat, square); });
}

QString Rings::summary() const {
    const auto shared = static_cast<int>(seatsSeeingSome(2).size());
    //: A seat is a square on which a queen may stand. To share one, any two squares will do.
    return shared == 0 ? tr("The %n ringed square(s) share no seat, so each needs its own queen.",
                            nullptr, static_cast<int>(squares_.size()))
                       : tr("The ringed squares share the %n seat(s) with a thick outline.",
                            nullptr, shared);
}

QStringList Rings::describe(Square square) const {
    QStringList facts;
    if (contains(squares_, square))
        facts << tr("ringed");
    if (const auto seen = static_cast<int>(std::ranges::count(seats_, square)); seen > 0)
        facts << tr("sees %n ringed square(s)", nullptr, seen);
    return facts;
}

void Rings::paint(const Canvas& canvas) const {
    const double cell = canvas.geometry.cell();
    paintOn(canvas,
            {{roundedSquare(0.82 * cell, 0.17 * cell), withAlpha(canvas.colors.mark, 0.3),
              QPen(canvas.colors.mark, strokeWidth(canvas) / 2, Qt::DotLine)}},
            seatsSeeingSome(1));
    paintOn(canvas,
            {{roundedSquare(0.82 * cell, 0.17 * cell),
              {},
              QPen(canvas.colors.bad, strokeWidth(canvas))}},
            seatsSeeingSome(2));
    for (const Square square : squares_)
        paintRing(canvas, canvas.geometry.centre(square), 0.3 * cell);
}

} // namespace gridwright::ui
