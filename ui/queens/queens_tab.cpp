#include "ui/queens/queens_tab.h"

#include "formats/queens/queens_form.h"
#include "games/queens/queens_game.h"
#include "ui/lists/answers_panel.h"
#include "ui/proof/proof_page.h"
#include "ui/queens/closest_page.h"
#include "ui/queens/table_page.h"
#include "ui/tab/play_tools.h"

#include <QAction>
#include <QBoxLayout>

namespace gridwright::ui {

namespace {

enum QueensTool { Pin, Forbid };

AnswerList listOf(const queens::Puzzle& puzzle, const Answers& answers) {
    return {
        puzzle.size, answers.size(),
        [=](AnswerIndex answer) { return stepsAs(answers.at(answer)); },
        [=](AnswerIndex answer) {
            return std::make_shared<QueensScene>(puzzle, stepsAs(answers.at(answer)));
        },
        [=](const queens::Visitor& visit) { placementsOf(answers, puzzle.size).forEach(visit); }};
}

} // namespace

QueensTab::QueensTab(Shelf& shelf) : TabOf(shelf, queensInfo(), queensPosition) {
    addEditControls();
    addResults();
    connect(&bench().document(), &Document::aboutToChange, this, [this] {
        counting_.cancel();
        heatMap_.reset();
        counted_.reset();
    });
    dots_ = addAid("queensDots", tr("Dot Uncovered Squares"), true);
    //: A seat is a square on which a queen may stand.
    seers_ = addAid("queensSeers", tr("Show the Seats That See a Square"), true);
    ProofPage::offerOn(side(), bench());
    side().offers().add(
        {tr("Try it with fewer"), "remove", tr("See how close fewer queens can come")},
        [this] { return bench().answerCount() > 0 && !bench().solver().isRunning(); },
        [this] { side().openPage(new ClosestPage(bench(), state().puzzle)); });
    side().offers().add(
        {tr("A table of boards"), "table", tr("The least numbers for many sizes at once")},
        [this] { return !bench().isPlayMode() && !bench().result() && !bench().isBusy(); },
        [this] { openTable(); });
    start();
}

void QueensTab::openTable() {
    auto* page = new TablePage(bench());
    connect(page, &TablePage::boardChosen, this, [this](BoardSize size, bool independent) {
        bench().open(tr("Open Board"), {{QueensState{{.size = size, .independent = independent}}}});
        bench().solve();
    });
    side().openPage(page);
}

std::vector<PuzzleTab::Command> QueensTab::commands() {
    return {{tr("A Ta&ble of Queen Boards"), [this] { openTable(); }}};
}

AnyState QueensTab::blank() const {
    return QueensState{{.size = state().puzzle.size}};
}

std::optional<Listing> QueensTab::listing() const {
    if (side().page() || bench().listedCount() == bench().answerCount())
        return TabOf::listing();
    std::string text;
    for (AnswerIndex place = 0; place < bench().listedCount(); ++place)
        formats::appendPlacement(text,
                                 stepsAs(bench().result()->answers.at(bench().listedAt(place))));
    return Listing{QString::fromStdString(text),
                   tr("symmetric"),
                   {tr("Placements"), "txt"},
                   tr("Only the symmetric placements are listed.")};
}

TimelinePtr QueensTab::shownTimeline() const {
    if (!timeline() || !heatMap_)
        return bench().timeline();
    const auto heated = std::make_shared<QueensTimeline>(*timeline());
    heated->heat = heatMap_;
    return heated;
}

// While a list grows, the last map of its puzzle stays until the next is ready.
void QueensTab::countHeat() {
    const ResultPtr wanted =
        heat_->isChecked() && bench().answerCount() > 0 ? bench().result() : nullptr;
    if (std::exchange(counted_, wanted) == wanted)
        return;
    counting_.cancel();
    if (!wanted)
        return heatMap_.reset();
    counting_.start(
        [puzzle = state().puzzle, wanted](const std::stop_token& /*stop*/) {
            return HeatMap(puzzle, placementsOf(wanted->answers, puzzle.size));
        },
        [this](const HeatMap& map) {
            heatMap_ = map;
            refresh();
        });
}

void QueensTab::addEditControls() {
    QBoxLayout& row = *areas().editControls;
    rows_ = addNumber(row, tr("Rows"), queens::maxSide);
    columns_ = addNumber(row, tr("Columns"), queens::maxSide);
    for (QSpinBox* side : {rows_, columns_})
        connect(side, &QSpinBox::valueChanged, this, &QueensTab::resizeBoard);
    row.addSpacing(8);
    tools_ = addToggles(row, {{tr("Pin"), "pin", tr("Click a square that must hold a queen")},
                              {tr("Forbid"), "forbid", tr("Click a square that must stay empty")}});
    connect(tools_, &QButtonGroup::idClicked, this, &QueensTab::refresh);
    row.addSpacing(8);
    QToolButton* clear = addButton(row, {tr("Clear"), "clear", tr("Remove every pin and cross")});
    connect(clear, &QToolButton::clicked, this, [this] {
        queens::Puzzle puzzle = state().puzzle;
        puzzle.pinned.clear();
        puzzle.forbidden.clear();
        bench().startAfresh(tr("Clear"), QueensState{puzzle});
    });
    clear_ = clear;
}

void QueensTab::addResults() {
    options_ = new Fold(tr("Options"));
    side().editFoot().addWidget(options_);
    listOptions_ = addGroup(options_->inside());
    QBoxLayout* column = columnIn(listOptions_);
    QBoxLayout* row = rowIn(addGroup(*column));
    QButtonGroup* views = addToggles(*row, {{tr("Gallery"), "gallery"}, {tr("List"), "list"}});
    row->addStretch();
    heat_ = addSwitch(*row, tr("Heat map"), tr("Show how often each square is used"));
    connect(heat_, &QCheckBox::toggled, this, &QueensTab::refresh);
    auto* placements = new AnswersPanel(
        bench(), tr("Placements"),
        [this] { return listOf(state().puzzle, bench().result()->answers); }, *column);
    side().results().addWidget(placements, 1);
    connect(views, &QButtonGroup::idClicked, this,
            [placements](int view) { placements->setGallery(view == 0); });
    column->addWidget(new Pager(bench(), tr("Placement number")));
    connect(addSwitch(*column, tr("Run on"), tr("At the end of a placement, play the next one")),
            &QCheckBox::toggled, &bench(), &Workbench::setRunsOn);
    unique_ = addCondition(options_->inside(), tr("One of each symmetry class"),
                           tr("Leave out rotations and mirrors of a listed placement"),
                           &queens::Puzzle::unique);
    independent_ = addCondition(options_->inside(), tr("Non-attacking queens"),
                                tr("No queen may attack another"), &queens::Puzzle::independent);
}

QCheckBox* QueensTab::addCondition(QBoxLayout& layout, const QString& text, const QString& tip,
                                   bool queens::Puzzle::*flag) {
    QCheckBox* box = addSwitch(layout, text, tip);
    connect(box, &QCheckBox::clicked, this, [this, text, flag](bool on) {
        // These read as filters on the list, so a list that is showing is made again.
        const bool wasSolved = bench().result() || bench().solver().isRunning();
        queens::Puzzle puzzle = state().puzzle;
        puzzle.*flag = on;
        setPuzzle(text, puzzle);
        if (wasSolved)
            bench().solver().start();
    });
    return box;
}

void QueensTab::setPuzzle(const QString& verb, const queens::Puzzle& puzzle) {
    bench().document().edit(verb, QueensState{puzzle});
}

void QueensTab::resizeBoard() {
    const BoardSize size{rows_->value(), columns_->value()};
    adjust(tr("Resize"),
           [size](const QueensState& before) { return QueensState{resized(before.puzzle, size)}; });
}

bool QueensTab::forbids(const Gesture& gesture) const {
    return gesture.secondary || tools_->checkedId() == Forbid;
}

queens::Puzzle QueensTab::editedBy(const Gesture& gesture) const {
    return forbids(gesture) ? afterForbidding(state().puzzle, gesture.path)
                            : afterPinning(state().puzzle, gesture.from(), gesture.to());
}

void QueensTab::edit(const Gesture& gesture) {
    setPuzzle(forbids(gesture) ? tr("Forbid") : tr("Pin"), editedBy(gesture));
}

ScenePtr QueensTab::editScene() const {
    const std::optional<Gesture>& drag = gesture();
    if (!timeline() || drag) {
        const queens::Puzzle puzzle = drag ? editedBy(*drag) : state().puzzle;
        const auto scene = std::make_shared<QueensScene>(puzzle, puzzle.pinned);
        scene->marksUncovered = !puzzle.pinned.empty();
        return scene;
    }
    return shownTimeline()->frame(bench().playback().position());
}

ScenePtr QueensTab::aidedScene(const QueensState& position, double win) const {
    const auto scene = std::make_shared<QueensScene>(queensPosition(position, win));
    scene->marksUncovered = dots_->isChecked() || bench().coach().hint();
    scene->showsSeers = seers_->isChecked();
    scene->picksOutApart = playTools().holdsRing();
    if (!bench().coach().hint())
        scene->rings = Rings(position, bench().document().jottings().rings);
    return scene;
}

QString QueensTab::refusal(const Gesture& gesture) const {
    const QString square = QueensGame::notationOf(state().puzzle, labels()).square(gesture.to());
    if (contains(state().puzzle.forbidden, gesture.to()))
        return tr("No queen may stand on %1.").arg(square);
    return (contains(state().puzzle.pinned, gesture.to()) ? tr("The puzzle fixes the queen at %1.")
                                                          : tr("There is a queen at %1."))
        .arg(square);
}

QString QueensTab::instructions() const {
    if (bench().isPlayMode()) {
        if (const Rings rings(state(), bench().document().jottings().rings);
            rings.squares().size() > 1)
            return rings.summary();
        return playTools().holdsRing() ? tr("Click uncovered squares to ring them.")
               : playTools().holdsPencil()
                   ? tr("Click or drag to cross out squares.")
                   : tr("Click to place a queen. Right-click or drag to cross out squares.");
    }
    return tools_->checkedId() == Pin
               ? tr("Press Solve, or first click to pin a queen and right-click to forbid a "
                    "square.")
               : tr("Click or drag to forbid squares. They must still be covered.");
}

void QueensTab::showState() {
    countHeat();
    const queens::Puzzle& puzzle = state().puzzle;
    showNumber(*rows_, puzzle.size.rows);
    showNumber(*columns_, puzzle.size.columns);
    // A condition that comes into force is never out of sight.
    if ((puzzle.independent && !independent_->isChecked()) ||
        (puzzle.unique && !unique_->isChecked()))
        options_->open();
    listOptions_->setVisible(bench().answerCount() > 0);
    independent_->setChecked(puzzle.independent);
    unique_->setChecked(puzzle.unique);
    clear_->setEnabled(!puzzle.pinned.empty() || !puzzle.forbidden.empty());
}

} // namespace gridwright::ui
