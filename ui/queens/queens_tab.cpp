#include "ui/queens/queens_tab.h"

#include "ui/queens/placements_view.h"
#include "ui/queens/queens_answer.h"
#include "ui/queens/queens_rules.h"
#include "ui/queens/queens_timeline.h"
#include "ui/tab/controls.h"
#include "ui/tab/pager.h"

#include <QBoxLayout>

namespace gridwright::ui {

namespace {

enum Tool { Pin, Forbid };

/// Adds the square to one sorted list, and takes it out of the other.
void mark(Square square, std::vector<Square>& into, std::vector<Square>& outOf) {
    std::erase(outOf, square);
    std::erase(into, square);
    into.push_back(square);
    std::ranges::sort(into);
}

} // namespace

QueensTab::QueensTab() : PuzzleTab(makeQueensRules(), std::make_shared<QueensScene>()) {
    addEditControls();
    addResults();
    independent_ = addCondition(tr("Non-attacking queens"), tr("No queen may attack another"),
                                &queens::Puzzle::independent);
    unique_ = addCondition(tr("One of each symmetry class"),
                           tr("Leave out rotations and mirrors of a listed placement"),
                           &queens::Puzzle::unique);
    QCheckBox* runOn = addSwitch(*areas().playback, tr("Run on"),
                                 tr("At the end of a placement, play the next one"));
    areas().playback->insertSpacing(areas().playback->indexOf(runOn), 8);
    connect(runOn, &QCheckBox::toggled, &bench(), &Workbench::setRunsOn);
    start();
}

void QueensTab::addEditControls() {
    QBoxLayout& row = *areas().editControls;
    rows_ = addNumber(row, tr("Rows"), queens::maxSide);
    columns_ = addNumber(row, tr("Columns"), queens::maxSide);
    for (QSpinBox* side : {rows_, columns_})
        connect(side, &QSpinBox::valueChanged, this, &QueensTab::resizeBoard);
    row.addSpacing(8);
    tools_ = addChoices(row, {{tr("Pin"), "pin", tr("Click a square that must hold a queen")},
                              {tr("Forbid"), "forbid", tr("Click a square that must stay empty")}});
    connect(tools_, &QButtonGroup::idClicked, this, &QueensTab::refresh);
    row.addSpacing(8);
    QToolButton* clear = addButton(row, {tr("Clear"), "clear", tr("Remove every pin and cross")});
    connect(clear, &QToolButton::clicked, this, [this] {
        queens::Puzzle puzzle = sheet().puzzle;
        puzzle.pinned.clear();
        puzzle.forbidden.clear();
        setPuzzle(tr("Clear"), puzzle);
    });
    clear_ = clear;
}

void QueensTab::addResults() {
    QBoxLayout* options = rowIn(addGroup(*areas().results));
    QButtonGroup* views = addChoices(*options, {{tr("List"), "list"}, {tr("Gallery"), "gallery"}});
    options->addStretch();
    heat_ = addSwitch(*options, tr("Heat map"), tr("Show how often each square is used"));
    connect(heat_, &QCheckBox::toggled, this, &QueensTab::refresh);
    auto* placements = new PlacementsView(bench());
    areas().results->addWidget(placements, 1);
    connect(views, &QButtonGroup::idClicked, placements,
            [placements](int view) { placements->setGallery(view == 1); });
    areas().results->addWidget(new Pager(bench(), tr("Placement number")));
}

QCheckBox* QueensTab::addCondition(const QString& text, const QString& tip,
                                   bool queens::Puzzle::*flag) {
    QCheckBox* box = addSwitch(*areas().editSide, text, tip);
    connect(box, &QCheckBox::clicked, this, [this, text, flag](bool on) {
        // These read as filters on the list, so a list that is showing is made again.
        const bool wasSolved = bench().answer() || bench().solver().isRunning();
        queens::Puzzle puzzle = sheet().puzzle;
        puzzle.*flag = on;
        setPuzzle(text, puzzle);
        if (wasSolved)
            bench().solver().start();
    });
    return box;
}

const format::QueensSheet& QueensTab::sheet() const {
    return std::get<format::QueensSheet>(bench().document().sheet());
}

void QueensTab::setPuzzle(const QString& verb, const queens::Puzzle& puzzle) {
    bench().document().edit(verb, format::QueensSheet{puzzle});
}

void QueensTab::resizeBoard() {
    const BoardSize size{rows_->value(), columns_->value()};
    bench().document().adjust(tr("Resize"), [size](const format::Sheet& before) {
        queens::Puzzle puzzle = std::get<format::QueensSheet>(before).puzzle;
        puzzle.size = size;
        for (std::vector<Square>* squares : {&puzzle.pinned, &puzzle.forbidden})
            std::erase_if(*squares, [size](Square square) { return !size.contains(square); });
        return format::QueensSheet{puzzle};
    });
}

bool QueensTab::forbids(const Gesture& gesture) const {
    return gesture.secondary || tools_->checkedId() == Forbid;
}

bool QueensTab::isOpen(Square square) const {
    return std::ranges::count(sheet().puzzle.pinned, square) == 0 &&
           std::ranges::count(sheet().puzzle.forbidden, square) == 0;
}

queens::Puzzle QueensTab::editedBy(const Gesture& gesture) const {
    queens::Puzzle puzzle = sheet().puzzle;
    if (forbids(gesture)) {
        const bool allowing = std::ranges::count(puzzle.forbidden, gesture.from()) > 0;
        for (const Square square : gesture.path) {
            std::erase(puzzle.forbidden, square);
            if (!allowing)
                mark(square, puzzle.forbidden, puzzle.pinned);
        }
    } else if (std::erase(puzzle.pinned, gesture.from()) == 0 || gesture.from() != gesture.to()) {
        mark(gesture.to(), puzzle.pinned, puzzle.forbidden);
    }
    return puzzle;
}

void QueensTab::apply(const Gesture& gesture) {
    if (!bench().isPlayMode())
        setPuzzle(forbids(gesture) ? tr("Forbid") : tr("Pin"), editedBy(gesture));
    else if (!isOpen(gesture.to()))
        emit bench().remark(tr("The puzzle fixes the square %1.").arg(squareName(gesture.to())));
    else if (gesture.from() == gesture.to())
        bench().coach().toggle({gesture.to()});
    else
        bench().coach().move(gesture.from(), gesture.to());
}

ScenePtr QueensTab::scene() const {
    const std::optional<Gesture>& drag = gesture();
    if (bench().isPlayMode()) {
        const auto scene = std::make_shared<QueensScene>(sheet().puzzle, sheet().played);
        if (drag && isOpen(drag->to()) && std::ranges::count(scene->placed, drag->to()) == 0)
            std::ranges::replace(scene->placed, drag->from(), drag->to());
        scene->placed.insert(scene->placed.end(), sheet().puzzle.pinned.begin(),
                             sheet().puzzle.pinned.end());
        scene->marksUncovered = true;
        return scene;
    }
    const auto* timeline = static_cast<const QueensTimeline*>(bench().timeline().get());
    if (!timeline || drag) {
        const queens::Puzzle puzzle = drag ? editedBy(*drag) : sheet().puzzle;
        return std::make_shared<QueensScene>(puzzle, puzzle.pinned);
    }
    const auto scene =
        std::make_shared<QueensScene>(timeline->sceneAt(bench().playback().position()));
    if (heat_->isChecked())
        scene->heat.emplace(scene->size(),
                            static_cast<const QueensAnswer&>(*bench().answer()).placements());
    return scene;
}

QString QueensTab::instructions() const {
    if (bench().isPlayMode())
        return tr("Click to place or remove a queen. Dots mark the squares still uncovered.");
    return tools_->checkedId() == Pin
               ? tr("Press Solve, or first click to pin a queen and right-click to forbid a "
                    "square.")
               : tr("Click or drag to forbid squares. They must still be covered.");
}

void QueensTab::showState() {
    const queens::Puzzle& puzzle = sheet().puzzle;
    showNumber(*rows_, puzzle.size.rows);
    showNumber(*columns_, puzzle.size.columns);
    independent_->setChecked(puzzle.independent);
    unique_->setChecked(puzzle.unique);
    clear_->setEnabled(!puzzle.pinned.empty() || !puzzle.forbidden.empty());
}

} // namespace gridwright::ui
