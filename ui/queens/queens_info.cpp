#include "games/queens/queens_game.h"
#include "games/wording.h"
#include "ui/queens/queens_tab.h"
#include "ui/queens/queens_timeline.h"

namespace gridwright::ui {

class QueensInfo {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::QueensInfo)

public:
    static Printed task(const QueensState& given, const Par& par) {
        const queens::Puzzle& puzzle = given.puzzle;
        const auto scene = std::make_shared<QueensScene>(puzzle, puzzle.pinned);
        QStringList conditions;
        if (scene->drawsSeats())
            //: A seat is a square on which a queen may stand.
            conditions << tr("The rounded tiles are seats, and queens may stand only on those.");
        else if (!puzzle.forbidden.empty())
            conditions << tr("A crossed square holds no queen, and must still be covered.");
        if (!puzzle.pinned.empty())
            conditions << tr("A queen that is given stays, and counts.");
        if (puzzle.independent)
            conditions << tr("No queen may attack another.");
        const int count = par.best.value_or(0);
        return {
            scene,
            par.outcome == Outcome::Proved
                //: Par is the fewest steps that solve the puzzle.
                ? tr("Par is %n queen(s).", nullptr, count)
                : tr("It can be done with %n queen(s), and perhaps with fewer.", nullptr, count),
            nullptr, conditions};
    }

    static Printed key(const QueensState& state) {
        std::vector<Square> all = queensOf(state);
        std::sort(all.begin(), all.end());
        return {std::make_shared<QueensScene>(state.puzzle, all),
                tr("%n queen(s), at %1.", nullptr, static_cast<int>(all.size()))
                    .arg(NameList(all, QueensGame::notationOf(state.puzzle, labels())).all())};
    }
};

namespace {

/// The board with the queens that a page of a proof supposes.
ScenePtr queensBackdrop(const QueensState& state, const proofs::Problem& problem,
                        const proofs::Page& page) {
    const auto scene = std::make_shared<QueensScene>(state.puzzle);
    for (const proofs::Choice choice : page.state.made)
        scene->placed.push_back(problem.choices[choice].square);
    scene->marksUncovered = true;
    return scene;
}

ScenePtr queensFault(const QueensState& input, const Fault& /*fault*/,
                     const std::vector<Region>& steps) {
    const auto scene = std::make_shared<QueensScene>(input.puzzle);
    for (const Region queen : steps)
        scene->placed.push_back(queen.corner);
    scene->marksUncovered = !steps.empty();
    return scene;
}

} // namespace

PuzzleInfo queensInfo() {
    const QueensTimeline two({.size = {4, 4}}, regionsOf({{1, 1}, {3, 3}}));
    return {
        .icon = "queens",
        .rule = QueensInfo::tr("A queen covers her row, column and diagonals. Cover every square "
                               "with the fewest queens."),
        .rulePictures = {two.frame(1), two.frame(2)},
        .help = QueensInfo::tr(
            "<p>Find the least number of queens that occupy or attack every square. "
            "A square is written row:column, counted from 0.</p><p><b>Edit.</b> "
            "Click to pin a queen that every placement must contain. Right-click, "
            "or use the Forbid tool, to keep queens off a square; it must still be "
            "covered. Point at a queen to see the squares that only it covers.</p>"
            "<p><b>Play.</b> Click to place or remove your own queens, and drag to "
            "move one. Where seats are drawn, queens may stand only on those. A dot "
            "marks each square that is still uncovered: point at one to see the seats "
            "that see it. Right-click or drag to cross out squares in pencil. With "
            "Ring, click uncovered squares to see which seats they share.</p>"),
        .examples = {{QueensInfo::tr("The chessboard"), "queens/chessboard.txt"},
                     {QueensInfo::tr("11×11, a tight fit"), "queens/eleven.txt"},
                     {QueensInfo::tr("8×11, to compare with 9×11"), "queens/eight-by-eleven.txt"},
                     {QueensInfo::tr("13×13"), "queens/thirteen.txt"},
                     {QueensInfo::tr("14×25, to compare with 14×24"),
                      "queens/fourteen-by-twenty-five.txt"},
                     {QueensInfo::tr("7×18, a very long list"), "queens/long.txt"}},
        .printedTask = forAny(QueensInfo::task),
        .printedKey = forAny(QueensInfo::key),
        .proofScene = forAny(queensBackdrop),
        .faultScene = forAny(queensFault),
        .onMaking = QueensInfo::tr(
            "A fair puzzle has one solution, and needs no guess. To make it so, some squares are "
            "forbidden and some queens pinned. Pins that cover the board become its solution."),
        .hasRings = true};
}

QueensScene queensPosition(const QueensState& state, double win) {
    QueensScene scene(state.puzzle, queensOf(state));
    scene.marks = state.marks;
    scene.marksUncovered = true;
    scene.showsSeers = true;
    scene.showsOnlyCover = false; // The mouse rests on each queen that a player places.
    scene.win = win;
    return scene;
}

} // namespace gridwright::ui
