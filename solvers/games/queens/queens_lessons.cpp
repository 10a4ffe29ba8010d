#include "games/queens/queens_game.h"

#include <algorithm>

namespace gridwright::games {

namespace {

QueensState withSeats(int side, const std::vector<Square>& seats) {
    std::vector<Square> forbidden = queens::uncovered({side, side}, {});
    std::erase_if(forbidden, [&](Square square) { return std::ranges::count(seats, square) > 0; });
    return {{.size = {side, side}, .forbidden = forbidden}};
}

} // namespace

class QueensLessons {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::QueensLessons)

public:
    static std::vector<Lesson<QueensState>> all() {
        return {
            {tr("Cover the board"),
             tr("A queen covers her own square and all that she sees along a row, column or "
                "diagonal. Click to place one queen that covers the whole board."),
             {{.size = {3, 3}}}},
            //: A seat is a square on which a queen may stand.
            {tr("The only seat"),
             tr("Queens may stand only on the seats, and two must cover this board. Just one "
                "seat sees the top right corner, so start there."),
             withSeats(4, {{0, 0}, {1, 1}, {2, 2}, {3, 1}, {3, 2}})},
            {tr("None to spare"),
             tr("No seat sees both the top right corner and the square below it, so they use "
                "up your two queens. Right-click or right-drag to cross out the seat that sees "
                "neither, then find a square that only one seat sees."),
             withSeats(4, {{0, 0}, {0, 1}, {1, 0}, {2, 0}, {3, 1}}), Level::Medium},
            {tr("Far apart"),
             tr("No seat sees two of the ringed squares. Press Ring, click a square with a large "
                "dot, and press Ring again. These four use up your queens, so right-click to cross "
                "out the seats that see none of them."),
             withSeats(
                 6,
                 {{0, 0}, {0, 2}, {0, 4}, {0, 5}, {1, 1}, {2, 2}, {2, 3}, {2, 5}, {3, 5}, {5, 5}}),
             Level::Hard,
             {{3, 0}, {4, 2}, {4, 3}}}};
    }
};

std::vector<Lesson<QueensState>> QueensGame::lessons() {
    return QueensLessons::all();
}

} // namespace gridwright::games
