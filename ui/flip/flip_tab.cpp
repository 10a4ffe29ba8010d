#include "ui/flip/flip_tab.h"

#include "games/any_game.h"
#include "games/flip/flip_game.h"
#include "ui/flip/moves_model.h"
#include "ui/flip/target_view.h"
#include "ui/proof/proof_page.h"
#include "ui/tab/play_tools.h"
#include "ui/widgets/result_table.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QRandomGenerator>

namespace gridwright::ui {

namespace {
enum FlipTool { Paint, InvertSquare };
constexpr std::size_t mostSketchedMoves = 100;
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
            return FlipState{resized(before.picture, side)};
        });
    });
    row.addSpacing(8);
    tools_ = addToggles(row, {{tr("Paint"), "paint", tr("Click or drag to paint cells")},
                              {tr("Square"), "square", tr("Drag out a square to invert it")}});
    connect(tools_, &QButtonGroup::idClicked, this, &FlipTab::refresh);
    row.addSpacing(8);
    connect(addButton(row, {tr("Invert"), "invert", tr("Swap black and white")}),
            &QToolButton::clicked, this, [this] {
                const flip::Move whole{{0, 0}, state().picture.side()};
                setPicture(tr("Invert"), withMoves(state().picture, {&whole, 1}));
            });
    connect(addButton(row, {tr("Random"), "random", tr("Colour every cell by chance")}),
            &QToolButton::clicked, this, &FlipTab::randomise);
    connect(addButton(row, {tr("Clear"), "clear", tr("Make every cell white")}),
            &QToolButton::clicked, this, [this] {
                bench().startAfresh(tr("Clear"), FlipState{flip::Picture(state().picture.side())});
            });
}

void FlipTab::addSide() {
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
    bench().document().edit(verb, FlipState{picture});
}

void FlipTab::randomise() {
    flip::Picture picture(state().picture.side());
    for (int row = 0; row < picture.side(); ++row)
        for (int column = 0; column < picture.side(); ++column)
            picture.setBlack({row, column}, QRandomGenerator::global()->bounded(2) == 1);
    bench().startAfresh(tr("Random Picture"), FlipState{picture});
}

bool FlipTab::dragsSquare(const Gesture& gesture) const {
    return gesture.secondary || tools_->checkedId() == InvertSquare;
}

flip::Move FlipTab::squareOf(const Gesture& gesture) const {
    const int side = state().picture.side();
    if (const std::optional<Square> point = gesture.startPoint())
        return squareFromPoint(*point, gesture.stroke.y2() - point->row,
                               gesture.stroke.x2() - point->column, side);
    return draggedSquare(gesture.from(), gesture.to(), side);
}

flip::Picture FlipTab::editedBy(const Gesture& gesture) const {
    flip::Picture picture = state().picture;
    if (dragsSquare(gesture)) {
        picture.apply(squareOf(gesture));
    } else {
        const bool black = !picture.isBlack(gesture.from());
        for (const Square cell : gesture.path)
            picture.setBlack(cell, black);
    }
    return picture;
}

void FlipTab::edit(const Gesture& gesture) {
    setPicture(dragsSquare(gesture) ? tr("Invert Square") : tr("Paint"), editedBy(gesture));
}

AnyState FlipTab::afterPlaying(const Gesture& gesture) const {
    const Region square = regionOf(squareOf(gesture));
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
        scene->outlined = squareOf(*drag);
    target_->setOutlined(scene->outlined);
    return scene;
}

FlipScene FlipTab::plainScene() const {
    const std::optional<Gesture>& drag = gesture();
    if (timeline() && !drag)
        return timeline()->sceneAt(bench().playback().position());
    FlipScene scene(drag ? editedBy(*drag) : state().picture);
    if (drag && dragsSquare(*drag))
        scene.outlined = squareOf(*drag);
    if (corners_->isChecked())
        scene.oddCorners = flip::oddCorners(scene.tiles);
    return scene;
}

ScenePtr FlipTab::editScene() const {
    const auto scene = std::make_shared<FlipScene>(plainScene());
    if (timeline() && bench().isBusy() && !gesture() &&
        bench().playback().position() == timeline()->steps()) {
        scene->outlined.reset();
        if (timeline()->moves().size() <= mostSketchedMoves)
            scene->sketched = timeline()->moves();
    }
    return scene;
}

QString FlipTab::instructions() const {
    if (bench().isPlayMode())
        return playTools().holdsPencil()
                   ? tr("Drag out a square to pencil it in, or to rub it out.")
               : state().played.empty() ? tr("Drag from dot to dot to invert a square.")
                                        : tr("Drag out an outlined square again to take it back.");
    return tools_->checkedId() == Paint
               ? tr("Click or drag to paint. Drag with the right button to invert a square.")
               : tr("Drag out a square to invert it.");
}

void FlipTab::showState() {
    showNumber(*size_, state().picture.side());
    moves_->setMoves(timeline() ? timeline()->moves() : std::vector<flip::Move>(),
                     FlipGame::notationOf(state().picture, labels()));
    table_->showCurrent(bench().playback().step() - 1);
    target_->setPicture(state().picture);
    target_->setVisible(bench().isPlayMode() && !bench().isPresenting());
}

} // namespace gridwright::ui
