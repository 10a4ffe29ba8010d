#include "games/flip/flip_game.h"
#include "games/wording.h"
#include "ui/flip/flip_tab.h"
#include "ui/flip/image_import.h"

namespace gridwright::ui {

namespace {

/// Moves outlined on a blank grid, as a pupil draws them: on black cells they would get lost.
struct OutlinedMoves : FlipScene {
    explicit OutlinedMoves(const FlipState& state)
        : FlipScene(flip::Picture(state.picture.side())), moves(state.played) {}

    void paint(const Canvas& canvas) const override {
        FlipScene::paint(canvas);
        const double cell = canvas.geometry.cell();
        canvas.painter.setRenderHint(QPainter::Antialiasing);
        canvas.painter.setBrush(Qt::NoBrush);
        canvas.painter.setPen(QPen(canvas.colors.accent, cell / 12));
        int drawn = 0;
        for (const flip::Move move : moves) {
            // At different depths, so that two which share an edge can be told apart.
            const double inset = cell * (0.14 + 0.11 * (drawn++ % 3));
            canvas.painter.drawRoundedRect(
                canvas.geometry.rect(regionOf(move)).adjusted(inset, inset, -inset, -inset),
                cell / 6, cell / 6);
        }
    }

    std::vector<flip::Move> moves;
};

/// The picture as the moves that a page of a proof supposes leave it.
ScenePtr flipBackdrop(const FlipState& state, const proofs::Problem& problem,
                      const proofs::Page& page) {
    const auto scene = std::make_shared<FlipScene>(state.toMake());
    for (const proofs::Choice choice : page.state.made) {
        const flip::Move move{problem.choices[choice].square, problem.choices[choice].side};
        scene->tiles.apply(move);
        if (choice != page.supposed)
            scene->sketched.push_back(move);
        else
            scene->outlined = move;
    }
    scene->oddCorners = flip::oddCorners(scene->tiles);
    return scene;
}

/// The picture that the moves make, with each move outlined.
ScenePtr flipFault(const FlipState& input, const Fault& fault, const std::vector<Region>& steps) {
    const auto scene = std::make_shared<FlipScene>(input.picture);
    scene->target = input.picture;
    for (const Square cell : fault.squares)
        scene->tiles.apply({cell});
    for (const Region move : steps)
        scene->sketched.push_back({move.corner, move.side});
    return scene;
}

} // namespace

class FlipInfo {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::FlipInfo)

public:
    static Printed task(const FlipState& given, const Par& par) {
        const int moves = par.best.value_or(0);
        return {std::make_shared<FlipScene>(given.start()),
                par.outcome == Outcome::Proved
                    //: Par is the fewest steps that solve the puzzle.
                    ? tr("Par is %Ln move(s).", nullptr, moves)
                    : tr("It can be done in %Ln move(s), and perhaps in fewer.", nullptr, moves),
                std::make_shared<FlipScene>(given.picture),
                given.given.empty()
                    ? QStringList()
                    : QStringList(tr("A grid that does not start white has some moves given."))};
    }

    static Printed key(const FlipState& state) {
        constexpr int mostDrawn = 40;
        const Notation notation = FlipGame::notationOf(state.picture, labels());
        const auto count = static_cast<int>(state.played.size());
        QStringList moves;
        for (const auto& [corner, side] : state.played)
            moves << tr("%1×%1 at %2")
                         .arg(side)
                         .arg(notation.square(corner))
                         .replace(u' ', QChar::Nbsp);
        const QString words = tr("%Ln move(s), each by its top left cell: %1.", nullptr, count)
                                  .arg(NameList(moves).all());
        const auto picture = std::make_shared<FlipScene>(state.picture);
        if (count > mostDrawn)
            return {picture, words};
        return {std::make_shared<OutlinedMoves>(state), words, picture};
    }
};

PuzzleInfo flipInfo() {
    FlipScene scene{flip::Picture(4)};
    std::vector<ScenePtr> pictures{std::make_shared<FlipScene>(scene)};
    for (const flip::Move move : {flip::Move{{0, 0}, 3}, flip::Move{{2, 2}, 2}}) {
        scene.tiles.apply(move);
        scene.outlined = move;
        pictures.push_back(std::make_shared<FlipScene>(scene));
    }
    std::vector<KeyHelp> keys;
    for (const PaintTool& tool : PaintTool::all())
        keys.push_back({keyName(tool.key), tool.name + ". " + tool.help});
    keys.push_back({keyName(Qt::Key_M), FlipTab::tr("Mirrored drawing")});
    return {.icon = "flip",
            .rule = FlipInfo::tr("A move inverts a square of any size. Make the picture from a "
                                 "white grid in the fewest moves."),
            .rulePictures = pictures,
            .help = FlipInfo::tr(
                "<p>The grid starts white. A move picks a square of any size and "
                "inverts it. Make the picture in the fewest moves. Rows and columns "
                "count from 1.</p><p><b>Edit.</b> Choose a tool, and drag on the grid. The "
                "Puzzle menu turns and mirrors the picture.</p><p><b>Play.</b> Drag out squares, "
                "from dot to dot or from cell to cell, until your grid matches the target. Your "
                "moves are outlined, and the same square again takes one back. Drag with the "
                "right button, or with Pencil, to pencil a square in.</p>"
                "<p><b>Odd corners</b>, drawn as dots, are the grid points that touch one or three "
                "wrong cells. A move changes its own four corners and no other, so "
                "every dot needs a move with a corner there.</p>"),
            .examples = {{FlipInfo::tr("Cat"), "flip/cat.txt"},
                         {FlipInfo::tr("Three moves"), "flip/three-moves.txt"},
                         {FlipInfo::tr("Chessboard"), "flip/chessboard.txt"},
                         {FlipInfo::tr("Sailing boat"), "flip/boat.txt"},
                         {FlipInfo::tr("Key"), "flip/key.txt"}},
            .printedTask = forAny(FlipInfo::task),
            .printedKey = forAny(FlipInfo::key),
            .proofScene = forAny(flipBackdrop),
            .faultScene = forAny(flipFault),
            .fromImage = ImageImport::puzzleFrom,
            .onPaper = FlipInfo::tr("Outline your squares on the grid beside the target."),
            .onMaking = FlipInfo::tr(
                "A fair puzzle has one solution, and needs no guess. To make it so, some moves are "
                "given to the player, and outlined here. The picture stays as you painted it."),
            .book = flipBook(),
            .keys = keys};
}

FlipScene flipPosition(const FlipState& state, double win) {
    FlipScene scene(withMoves(state.start(), state.played));
    scene.target = state.picture;
    scene.pencilled = state.marks;
    scene.oddCorners = flip::oddCorners(remainingOf(state));
    scene.win = win;
    return scene;
}

} // namespace gridwright::ui
