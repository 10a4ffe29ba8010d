#include "ui/flip/flip_tab.h"

#include "ui/flip/flip_answer.h"
#include "ui/flip/flip_rules.h"
#include "ui/flip/moves_model.h"
#include "ui/flip/pictures.h"
#include "ui/flip/target_view.h"
#include "ui/tab/controls.h"
#include "ui/tab/result_table.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QRandomGenerator>

namespace gridwright::ui {

namespace {
enum Tool { Paint, InvertSquare };
constexpr std::size_t mostSketchedMoves = 100;
} // namespace

FlipTab::FlipTab() : PuzzleTab(makeFlipRules(), std::make_shared<FlipScene>()) {
    addEditControls();
    differences_ = addSwitch(*areas().playControls, tr("Mark differences"),
                             tr("Put a dot on each cell that is still wrong"));
    connect(differences_, &QCheckBox::toggled, this, &FlipTab::refresh);
    addSide();
    start();
}

void FlipTab::addEditControls() {
    QBoxLayout& row = *areas().editControls;
    size_ = addNumber(row, tr("Size"), flip::maxSide);
    connect(size_, &QSpinBox::valueChanged, this, [this](int side) {
        bench().document().adjust(tr("Resize"), [side](const format::Sheet& before) {
            return format::FlipSheet{resized(std::get<format::FlipSheet>(before).picture, side)};
        });
    });
    row.addSpacing(8);
    tools_ = addChoices(row, {{tr("Paint"), "paint", tr("Click or drag to paint cells")},
                              {tr("Square"), "square", tr("Drag out a square to invert it")}});
    connect(tools_, &QButtonGroup::idClicked, this, &FlipTab::refresh);
    row.addSpacing(8);
    connect(addButton(row, {tr("Invert"), "invert", tr("Swap black and white")}),
            &QToolButton::clicked, this, [this] {
                const flip::Move whole{{0, 0}, sheet().picture.side()};
                setPicture(tr("Invert"), withMoves(sheet().picture, {&whole, 1}));
            });
    connect(addButton(row, {tr("Random"), "random", tr("Colour every cell by chance")}),
            &QToolButton::clicked, this, &FlipTab::randomise);
    connect(addButton(row, {tr("Clear"), "clear", tr("Make every cell white")}),
            &QToolButton::clicked, this,
            [this] { setPicture(tr("Clear"), flip::Picture(sheet().picture.side())); });
}

void FlipTab::addSide() {
    moves_ = new MovesModel;
    table_ = new ResultTable(tr("Moves"), moves_);
    table_->horizontalHeader()->show();
    table_->horizontalHeader()->setSectionsClickable(false);
    table_->horizontalHeader()->setHighlightSections(false);
    areas().results->addWidget(table_);
    connect(table_, &ResultTable::picked, this,
            [this](const QModelIndex& index) { bench().playback().playStep(index.row() + 1); });
    connect(&bench().playback(), &Playback::changed, this,
            [this] { table_->showCurrent(bench().playback().step() - 1); });

    QBoxLayout* target = columnIn(addGroup(*areas().side));
    QLabel* title = addText(*target, QPalette::PlaceholderText);
    title->setText(tr("Target"));
    title->setAlignment(Qt::AlignCenter);
    target_ = new TargetView;
    target->addWidget(target_, 1);

    cornersNote_ = addText(*areas().side);
    corners_ = addSwitch(*areas().side, tr("Show odd corners"),
                         tr("The points where some move must have a corner"));
    connect(corners_, &QCheckBox::toggled, this, &FlipTab::refresh);
}

const format::FlipSheet& FlipTab::sheet() const {
    return std::get<format::FlipSheet>(bench().document().sheet());
}

const FlipTimeline* FlipTab::timeline() const {
    return static_cast<const FlipTimeline*>(bench().timeline().get());
}

void FlipTab::setPicture(const QString& verb, const flip::Picture& picture) {
    bench().document().edit(verb, format::FlipSheet{picture});
}

void FlipTab::randomise() {
    flip::Picture picture(sheet().picture.side());
    for (int row = 0; row < picture.side(); ++row)
        for (int column = 0; column < picture.side(); ++column)
            picture.setBlack({row, column}, QRandomGenerator::global()->bounded(2) == 1);
    setPicture(tr("Random Picture"), picture);
}

bool FlipTab::dragsSquare(const Gesture& gesture) const {
    return bench().isPlayMode() || gesture.secondary || tools_->checkedId() == InvertSquare;
}

flip::Move FlipTab::squareOf(const Gesture& gesture) const {
    return draggedSquare(gesture.from(), gesture.to(), sheet().picture.side());
}

flip::Picture FlipTab::editedBy(const Gesture& gesture) const {
    flip::Picture picture = sheet().picture;
    if (dragsSquare(gesture)) {
        picture.apply(squareOf(gesture));
    } else {
        const bool black = !picture.isBlack(gesture.from());
        for (const Square cell : gesture.path)
            picture.setBlack(cell, black);
    }
    return picture;
}

void FlipTab::apply(const Gesture& gesture) {
    if (bench().isPlayMode())
        bench().coach().toggle({squareOf(gesture).corner, squareOf(gesture).side});
    else
        setPicture(dragsSquare(gesture) ? tr("Invert Square") : tr("Paint"), editedBy(gesture));
}

FlipScene FlipTab::plainScene() const {
    const std::optional<Gesture>& drag = gesture();
    if (timeline() && !drag)
        return timeline()->sceneAt(bench().playback().position());
    FlipScene scene(drag ? editedBy(*drag) : sheet().picture);
    if (drag && dragsSquare(*drag))
        scene.outlined = squareOf(*drag);
    if (bench().isPlayMode()) {
        // Moves commute, so what a drag does to the target it also does to the player's grid.
        scene.tiles = withMoves(difference(scene.tiles, sheet().picture), sheet().played);
        if (differences_->isChecked())
            scene.target = sheet().picture;
    }
    return scene;
}

ScenePtr FlipTab::scene() const {
    const auto scene = std::make_shared<FlipScene>(plainScene());
    const bool building = bench().isPlayMode() || scene->target;
    if (corners_->isChecked())
        scene->oddCorners =
            flip::oddCorners(building ? difference(scene->tiles, sheet().picture) : scene->tiles);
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
        return tr("Drag out a square to invert it. Make the target shown on the right.");
    return tools_->checkedId() == Paint
               ? tr("Click or drag to paint. Drag with the right button to invert a square.")
               : tr("Drag out a square to invert it.");
}

void FlipTab::showState() {
    showNumber(*size_, sheet().picture.side());
    moves_->setMoves(timeline() ? timeline()->moves() : std::vector<flip::Move>());
    table_->showCurrent(bench().playback().step() - 1);
    target_->setPicture(sheet().picture);
    target_->parentWidget()->setVisible(bench().isPlayMode());

    cornersNote_->setVisible(corners_->isChecked() && !bench().isPlayMode());
    const auto odd = static_cast<int>(flip::oddCorners(sheet().picture).size());
    cornersNote_->setText(tr("The picture has %Ln odd corner(s). A move changes only its own four, "
                             "so it takes at least %1.",
                             nullptr, odd)
                              .arg(tr("%Ln move(s)", nullptr, (odd + 3) / 4)));
}

} // namespace gridwright::ui
