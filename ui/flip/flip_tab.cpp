#include "ui/flip/flip_tab.h"

#include "games/any_game.h"
#include "games/flip/flip_game.h"
#include "ui/flip/move_estimate.h"
#include "ui/flip/moves_model.h"
#include "ui/flip/target_view.h"
#include "ui/look/keys.h"
#include "ui/proof/proof_page.h"
#include "ui/tab/play_tools.h"
#include "ui/widgets/result_table.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QMenu>
#include <QRandomGenerator>

namespace gridwright::ui {

namespace {
constexpr std::size_t mostSketchedMoves = 100;
/// The tools before this one have buttons, and the rest share one with a menu.
constexpr int firstFolded = 2;
} // namespace

FlipTab::FlipTab(Shelf& shelf) : TabOf(shelf, flipInfo(), flipPosition) {
    addEditControls();
    addSide();
    ProofPage::offerOn(side(), bench());
    start();
}

void FlipTab::addEditControls() {
    QBoxLayout& row = *areas().editControls;
    size_ = addNumber(row, tr("Size"), flip::maxSide);
    connect(size_, &QSpinBox::valueChanged, this, [this](int side) {
        adjust(tr("Resize"), [side](const FlipState& before) {
            return side == before.picture.side() ? before
                                                 : FlipState{resized(before.picture, side)};
        });
    });
    addTools();
    connect(addButton(row, {tr("Random"), "random", tr("Colour every cell by chance")}),
            &QToolButton::clicked, this, &FlipTab::randomise);
    connect(addButton(row, {tr("Clear"), "clear", tr("Make every cell white")}),
            &QToolButton::clicked, this, [this] { bench().startAfresh(tr("Clear"), blank()); });
}

void FlipTab::addTools() {
    std::vector<ButtonSpec> buttons;
    for (const PaintTool& each : std::span(paintTools_).first(firstFolded))
        buttons.push_back({each.name, each.icon, withKey(each.name, each.key), each.key});
    folded_ = &paintTools_[firstFolded];
    buttons.push_back({tr("More tools"), folded_->icon});
    tools_ = addToggles(*areas().editControls, buttons);
    connect(tools_, &QButtonGroup::idClicked, this, &FlipTab::refresh);

    auto* more = static_cast<QToolButton*>(tools_->button(firstFolded));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    for (const PaintTool& each : std::span(paintTools_).subspan(firstFolded))
        more->menu()->addAction(icon(each.icon), each.name, each.key, this, [this, more, &each] {
            folded_ = &each;
            more->setIcon(icon(each.icon));
            more->setChecked(true);
            refresh();
        });
    more->menu()->addSeparator();
    mirror_ = more->menu()->addAction(tr("Mirrored drawing"), Qt::Key_M, this, &FlipTab::refresh);
    mirror_->setCheckable(true);
}

const PaintTool& FlipTab::tool() const {
    return tools_->checkedId() < firstFolded ? paintTools_[tools_->checkedId()] : *folded_;
}

std::vector<PuzzleTab::Command> FlipTab::commands() {
    const auto change = [this](const QString& text, QKeyCombination key, const auto& changed) {
        const auto after = [=, this] { return changed(state().picture); };
        return Command{.text = text,
                       .act = [=, this] { setPicture(text, after()); },
                       .key = key,
                       .preview = [=] { return std::make_shared<FlipScene>(after()); }};
    };
    const auto image = [](Symmetry symmetry) {
        return [symmetry](const flip::Picture& picture) { return imageOf(picture, symmetry); };
    };
    return {
        change(tr("Turn Clockwise"), Qt::Key_T, image(Symmetry::Rotate90)),
        change(tr("Mirror Left to Right"), Qt::SHIFT | Qt::Key_H, image(Symmetry::VerticalMirror)),
        change(tr("Mirror Top to Bottom"), Qt::SHIFT | Qt::Key_V,
               image(Symmetry::HorizontalMirror)),
        change(tr("Swap Black and White"), Qt::Key_I, [](flip::Picture picture) {
            picture.apply({{0, 0}, picture.side()});
            return picture;
        })};
}

AnyState FlipTab::blank() const {
    return FlipState{flip::Picture(state().picture.side())};
}

void FlipTab::addSide() {
    estimate_ = new MoveEstimate(*addText(side().underVerdict(), QPalette::PlaceholderText));
    moves_ = new MovesModel;
    table_ = new ResultTable(tr("Moves"), moves_);
    table_->horizontalHeader()->show();
    table_->horizontalHeader()->setSectionsClickable(false);
    table_->horizontalHeader()->setHighlightSections(false);
    side().results().addWidget(table_);
    connect(table_, &ResultTable::picked, this,
            [this](const QModelIndex& index) { bench().playback().playStep(index.row() + 1); });
    connect(&bench().playback(), &Playback::changed, this,
            [this] { table_->showCurrent(bench().playback().step() - 1); });

    target_ = new TargetView;
    target_->setAccessibleName(tr("Target"));
    for (QWidget* half : {static_cast<QWidget*>(target_), static_cast<QWidget*>(&board())})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    areas().besideBoard->setStretchFactor(&board(), 3);
    areas().besideBoard->addWidget(target_, 1);
    connect(&board(), &BoardView::pointerMoved, this,
            [this] { target_->setPointer(board().pointer()); });

    corners_ = addSwitch(side().editFoot(), tr("Show odd corners"),
                         tr("The points where some move must have a corner"));
    connect(corners_, &QCheckBox::toggled, this, [this](bool on) { drawAnswersWith(on); });
    //: A dot is a grid point where some move must have a corner.
    dots_ = addAid("flipDots", tr("Dot the Odd Corners"), true);
    differences_ = addAid("flipDifferences", tr("Mark Differences"), false);
}

void FlipTab::setPicture(const QString& verb, const flip::Picture& picture) {
    const bool losesGiven = !state().given.empty();
    if (losesGiven && picture == state().picture)
        return;
    bench().document().edit(verb, FlipState{picture});
    if (losesGiven)
        emit bench().notice(
            tr("The picture has changed, so its given moves are gone. Undo (%1) brings them back.")
                .arg(keyName(Key::Undo)));
}

void FlipTab::randomise() {
    flip::Picture picture(state().picture.side());
    for (int row = 0; row < picture.side(); ++row)
        for (int column = 0; column < picture.side(); ++column)
            picture.setBlack({row, column}, QRandomGenerator::global()->bounded(2) == 1);
    bench().startAfresh(tr("Random Picture"), FlipState{picture});
}

flip::Picture FlipTab::editedBy(const Gesture& gesture) const {
    Brush brush{state().picture, mirror_->isChecked()};
    tool().use(brush, gesture);
    return brush.picture;
}

void FlipTab::edit(const Gesture& gesture) {
    setPicture(tool().name, editedBy(gesture));
}

AnyState FlipTab::afterPlaying(const Gesture& gesture) const {
    const Region square = regionOf(squareOf(gesture, state().picture.side()));
    return gesture.secondary ? any::toggleMarks(state(), {square})
                             : any::toggleStep(state(), square);
}

QString FlipTab::refusal(const Gesture& /*gesture*/) const {
    return tr("A game holds at most %Ln move(s). Take some back, or restart.", nullptr, maxSteps);
}

// Hints and lessons speak of the dots.
bool FlipTab::showsDotsInPlay() const {
    return dots_->isChecked() || bench().coach().hint() || supply().lesson();
}

ScenePtr FlipTab::aidedScene(const FlipState& position, double win) const {
    const auto scene = std::make_shared<FlipScene>(flipPosition(position, win));
    if (!differences_->isChecked())
        scene->target.reset();
    if (!showsDotsInPlay())
        scene->oddCorners.clear();
    if (position.played.size() <= mostSketchedMoves)
        scene->sketched = position.played;
    if (const std::optional<Gesture>& drag = gesture(); drag && !drag->secondary)
        scene->outlined = squareOf(*drag, position.picture.side());
    target_->setOutlined(scene->outlined);
    return scene;
}

ScenePtr FlipTab::editScene() const {
    const std::optional<Gesture>& drag = gesture();
    // Once its last move has been seen to turn, the picture stands clean, and ready for the pen.
    const Playback& playback = bench().playback();
    const bool isMade = playback.isAnimated() && playback.position() == playback.steps();
    if (timeline() && !drag && !isMade)
        return timeline()->frame(playback.position());
    const auto scene = std::make_shared<FlipScene>(drag ? editedBy(*drag) : state().picture);
    if (!drag && state().given.size() <= mostSketchedMoves)
        scene->sketched = state().given;
    scene->hasAxis = mirror_->isChecked();
    if (corners_->isChecked() && (drag || !timeline()))
        scene->oddCorners = flip::oddCorners(drag ? scene->tiles : state().toMake());
    return scene;
}

QString FlipTab::instructions() const {
    if (bench().isPlayMode())
        return playTools().holdsPencil()
                   ? tr("Drag out a square to pencil it in, or to rub it out.")
               : state().played.empty() ? tr("Drag from dot to dot to invert a square.")
                                        : tr("Drag out an outlined square again to take it back.");
    return tool().help;
}

void FlipTab::showState() {
    showNumber(*size_, state().picture.side());
    const bool isPainting = !bench().isPlayMode() && !bench().result() && !isBusy();
    estimate_->setPicture(isPainting && blackCells(state().picture) > 0
                              ? std::optional(state().toMake())
                              : std::nullopt);
    moves_->setMoves(timeline() ? timeline()->moves() : std::vector<flip::Move>(),
                     FlipGame::notationOf(state().picture, labels()));
    table_->showCurrent(bench().playback().step() - 1);
    target_->setPicture(state().picture);
    target_->setVisible(bench().isPlayMode() && !bench().isPresenting());
}

} // namespace gridwright::ui
