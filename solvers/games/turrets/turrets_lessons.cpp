#include "games/turrets/turrets_game.h"

namespace gridwright::games {

namespace {

TurretsState lessonPanel(int side, const std::vector<Square>& given,
                         const std::vector<Square>& blocked) {
    turrets::Panel panel = withTurrets(turrets::Panel(side), given);
    for (const Square square : blocked)
        panel.setBlocked(square, true);
    return {{panel}};
}

} // namespace

class TurretsLessons {
    Q_DECLARE_TR_FUNCTIONS(gridwright::games::TurretsLessons)

public:
    static std::vector<Lesson<TurretsState>> all() {
        return {{tr("A turret in every row"),
                 tr("Every row needs a turret, and no two may share a row, column or diagonal. "
                    "Click to place the two that are missing."),
                 lessonPanel(4, {{0, 1}, {1, 3}}, {})},
                {tr("The last free square"),
                 tr("A blocked square holds no turret, though beams pass over it. Find a row or "
                    "column with one free square, fill it, and look again."),
                 lessonPanel(5, {}, {{0, 2}, {1, 1}, {1, 2}, {1, 3}, {1, 4}, {4, 2}})},
                {tr("Cross squares out"),
                 tr("The top row has two free squares, so no turret may attack both. Right-click "
                    "or right-drag to cross out the squares that do, and see which row is left "
                    "with one."),
                 lessonPanel(5, {}, {{0, 1}, {0, 3}, {0, 4}, {2, 1}, {2, 3}}), Level::Medium},
                {tr("A dead end"),
                 tr("Press Suppose, put a turret on the leftmost square of the fourth row from the "
                    "top, and add the one that it forces. A row is left with no free square, so "
                    "take it all back and cross that square out."),
                 lessonPanel(5, {}, {{1, 1}, {1, 4}, {3, 1}, {3, 2}, {3, 4}}), Level::Hard}};
    }
};

std::vector<Lesson<TurretsState>> TurretsGame::lessons() {
    return TurretsLessons::all();
}

} // namespace gridwright::games
