#include "games/turrets/turrets_game.h"
#include "ui/turrets/composition.h"
#include "ui/turrets/turrets_tab.h"

namespace gridwright::ui {

class TurretsInfo {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::TurretsInfo)

public:
    static Printed task(const TurretsState& given, const Par& par) {
        const turrets::Panel& panel = given.panel();
        QStringList conditions;
        if (!panel.blocked().empty())
            conditions << tr(
                "A hatched square is blocked: it holds no turret, but beams pass over it.");
        return {std::make_shared<TurretsScene>(panel, panel),
                tr("Place %n turret(s).", nullptr, par.lowerBound), nullptr, conditions};
    }

    static Printed key(const TurretsState& state) {
        const turrets::Panel whole = positionOf(state);
        return {std::make_shared<TurretsScene>(whole, state.panel()),
                tr("Columns by row: %1").arg(vectorOf(whole, labels()))};
    }
};

namespace {

/// The panel with the turrets that a page of a proof supposes.
ScenePtr turretsBackdrop(const TurretsState& state, const proofs::Problem& problem,
                         const proofs::Page& page) {
    turrets::Panel panel = state.panel();
    for (const proofs::Choice choice : page.state.made)
        panel.place(problem.choices[choice].square);
    const auto scene = std::make_shared<TurretsScene>(panel, state.panel());
    scene->clashes = turrets::clashes(panel);
    scene->shadesAttacked = true;
    return scene;
}

ScenePtr turretsFault(const TurretsState& input, const Fault& fault,
                      const std::vector<Region>& steps) {
    const turrets::Panel& given = input.panels[fault.panel.value_or(input.current)];
    turrets::Panel image = steps.empty() ? given : turrets::Panel(given.side());
    for (const Region turret : steps)
        image.place(turret.corner);
    return std::make_shared<TurretsScene>(image);
}

} // namespace

PuzzleInfo turretsInfo() {
    const turrets::Panel empty =
        afterBlocking(turrets::Panel(5), std::vector<Square>{{1, 3}, {3, 2}});
    const std::vector<Square> all{{1, 2}, {0, 0}, {2, 4}, {3, 1}, {4, 3}};
    const auto one = std::make_shared<TurretsScene>(withTurrets(empty, std::span(all).first(1)));
    one->shadesAttacked = true;
    return {.icon = "turrets",
            .rule = TurretsInfo::tr("A turret fires along its row, column and diagonals. Every row "
                                    "needs one, and no two may see each other."),
            .rulePictures = {one, std::make_shared<TurretsScene>(withTurrets(empty, all))},
            .help = TurretsInfo::tr(
                "<p>An n×n panel holds n turrets, no two on a row, column or diagonal. "
                "It is written as the column of each row's turret, counted from 0, top "
                "row first. Solve shows its eight images. A blocked square holds no turret, "
                "and does not stop a beam.</p><p><b>Edit.</b> Click to "
                "place or remove a turret, and drag to move one. Right-click, or use the "
                "Block tool, to block a square. A row holds one "
                "turret. A beam joins two that clash. With rows empty, Solve lists the "
                "completions and Fill the rest takes one. Editing an image makes that image "
                "the panel.</p><p><b>Play.</b> The framed turrets are fixed. Fill the "
                "other rows. Right-click or drag to cross out squares in pencil.</p>"),
            .examples = {{TurretsInfo::tr("Eight turrets"), "turrets/eight.txt"},
                         {TurretsInfo::tr("Quarter-turn symmetry"), "turrets/quarter-turn.txt"},
                         {TurretsInfo::tr("Finish the panel"), "turrets/unfinished.txt"},
                         {TurretsInfo::tr("A contest file"), "turrets/contest.txt"}},
            .printedTask = forAny(TurretsInfo::task),
            .printedKey = forAny(TurretsInfo::key),
            .proofScene = forAny(turretsBackdrop),
            .faultScene = forAny(turretsFault),
            .onMaking = TurretsInfo::tr(
                "A fair puzzle has one solution, and needs no guess. To make it so, some squares "
                "are blocked. The turrets of a full panel become its solution."),
            .exercises = Composition::exercises()};
}

TurretsScene turretsPosition(const TurretsState& state, double win) {
    TurretsScene scene(positionOf(state), state.panel());
    scene.marks = state.marks;
    scene.shadesAttacked = true;
    scene.win = win;
    return scene;
}

} // namespace gridwright::ui
