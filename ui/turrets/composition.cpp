#include "ui/turrets/composition.h"

#include "games/piece_symmetry.h"
#include "ui/turrets/turrets_scene.h"

namespace gridwright::ui {
namespace {

bool isMirror(Symmetry symmetry) {
    return symmetry > Symmetry::Rotate270;
}

ScenePtr imageScene(const turrets::Panel& panel, Symmetry image) {
    const auto scene = std::make_shared<TurretsScene>(panel);
    scene->image = image;
    return scene;
}

/// Neighbouring seeds start differently, and never with two turns, which only add up.
std::vector<Symmetry> movesFor(const PuzzleId& id) {
    const auto others = std::span(allSymmetries).subspan(1);
    std::vector<std::vector<Symmetry>> starts;
    for (const Symmetry first : others)
        for (const Symmetry second : others)
            if (first != second && isMirror(std::max(first, second)))
                starts.push_back({first, second});
    constexpr std::size_t stride = 13; // Shares no factor with their number.
    std::vector<Symmetry> moves = starts[id.seed * stride % starts.size()];
    SeededRandom random(id);
    for (int more = 0; more < static_cast<int>(id.level); ++more)
        moves.push_back(others[random.below(others.size())]);
    return moves;
}

std::pair<Printed, Printed> exerciseFor(const PuzzleId& id) {
    const std::vector<Symmetry> moves = movesFor(id);
    QStringList orders;
    for (const Symmetry move : moves)
        orders << Composition::orderFor(move);
    const turrets::Panel panel = turrets::complete(turrets::Panel(id.size), {.threads = 1}, id.seed)
                                     .panel.value_or(turrets::Panel(id.size));
    const ScenePtr start = imageScene(panel, Symmetry::Identity);
    return {
        {.scene = start,
         .words = orders.join(u' ') + u'\n' + Composition::tr("In one move: ____________________"),
         .target = std::make_shared<TurretsScene>(turrets::Panel(id.size)),
         .targetName = Composition::tr("Result")},
        {.scene = start,
         .words = orders.join(u' ') + u'\n' + Composition::equalOf(moves),
         .target = imageScene(panel, composed(moves)),
         .targetName = Composition::tr("Result")}};
}

} // namespace

QString iconNameOf(Symmetry symmetry) {
    const QStringList names{"as-given",        "turn-90",     "turn-180",          "turn-270",
                            "mirror-vertical", "mirror-anti", "mirror-horizontal", "mirror-main"};
    return names[static_cast<int>(symmetry)];
}

QString Composition::orderFor(Symmetry move) {
    const QStringList orders{{},
                             tr("Turn by 90° clockwise."),
                             tr("Turn by 180°."),
                             tr("Turn by 270° clockwise."),
                             tr("Mirror in the vertical axis."),
                             tr("Mirror in the anti-diagonal."),
                             tr("Mirror in the horizontal axis."),
                             tr("Mirror in the diagonal.")};
    return orders[static_cast<int>(move)];
}

QString Composition::equalOf(std::span<const Symmetry> moves) {
    const QStringList sentences{tr("Together they leave the panel as it was given."),
                                tr("Together they equal the 90° turn."),
                                tr("Together they equal the 180° turn."),
                                tr("Together they equal the 270° turn."),
                                tr("Together they equal the vertical mirror."),
                                tr("Together they equal the anti-diagonal mirror."),
                                tr("Together they equal the horizontal mirror."),
                                tr("Together they equal the diagonal mirror.")};
    return sentences[static_cast<int>(composed(moves))];
}

Exercises Composition::exercises() {
    return {
        tr("Turns and mirrors"),
        tr("Make the moves in order, each from where the last one left the panel. Draw the result, "
           "with its corner mark, and name the one turn or mirror that does the same. The diagonal "
           "runs from the top left corner, and the anti-diagonal from the top right."),
        exerciseFor};
}

QString Composition::caption(int step) const {
    if (moves_.empty())
        return tr("Choose a turn or a mirror, and then another. Watch the mark in the corner.");
    if (step == 0)
        return tr("The panel as it is given.");
    const QString order =
        tr("Move %1 of %2. %3").arg(step).arg(steps()).arg(orderFor(moves_[step - 1]));
    return step == 1 ? order : order + u'\n' + equalOf(std::span(moves_).first(step));
}

QString Composition::longestArgument() const {
    QString longest;
    for (const Symmetry& single : allSymmetries)
        longest = std::ranges::max(longest, equalOf({&single, 1}), {}, &QString::size);
    return longest;
}

ScenePtr Composition::frame(double position) const {
    const int step = static_cast<int>(std::ceil(position));
    const double progress = eased(phase(position - (step - 1), 0.1, 0.9));
    const bool isMoving = step > 0 && progress < 1;
    const auto scene = std::make_shared<TurretsScene>(panel_);
    scene->clashes.clear(); // Their beams would not move with the panel.
    scene->image = composed(std::span(moves_).first(isMoving ? step - 1 : step));
    if (step == 0)
        return scene;
    const Symmetry move = moves_[step - 1];
    if (isMirror(move)) {
        scene->axis = move;
        scene->fold = isMoving ? progress : 0;
    } else if (isMoving) {
        scene->turn = progress * static_cast<int>(move);
    }
    return scene;
}

} // namespace gridwright::ui
