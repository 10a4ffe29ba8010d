#include "games/flip/flip_game.h"

namespace gridwright::games {

namespace {

FlipState madeBy(int side, const std::vector<flip::Move>& moves) {
    flip::Picture picture(side);
    for (const flip::Move move : moves)
        picture.apply(move);
    return {picture};
}

} // namespace

class FlipLessons {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::FlipLessons)

public:
    static std::vector<Lesson<FlipState>> all() {
        return {{tr("Invert a square"),
                 tr("Make the target in as few moves as you can. Drag from one dot to the dot "
                    "opposite, to invert the square between them."),
                 madeBy(4, {{{1, 1}, 2}})},
                //: A dot is a grid point where some move must have a corner.
                {tr("Follow the dots"),
                 tr("Where two moves overlap, cells turn white again, but the dots still show "
                    "their corners. Find two squares that have a dot on all four corners."),
                 madeBy(4, {{{0, 0}, 3}, {{1, 1}, 3}})},
                {tr("A hidden corner"),
                 tr("When two moves share a corner, its dot vanishes. Two moves have eight corners "
                    "and here are six dots, so find two squares with three dots each."),
                 madeBy(5, {{{0, 0}, 5}, {{0, 0}, 2}}), Level::Medium},
                {tr("A stranded dot"),
                 tr("Here a move needs two dots, and two such squares use the bottom right dot. "
                    "Suppose the smaller. Each move then needs four dots, and one dot is on no "
                    "such square. So take it back, and invert the larger."),
                 madeBy(5, {{{2, 2}, 3}, {{0, 1}, 2}, {{1, 0}, 2}, {{2, 3}, 2}}), Level::Hard}};
    }
};

std::vector<Lesson<FlipState>> FlipGame::lessons() {
    return FlipLessons::all();
}

} // namespace gridwright::games
