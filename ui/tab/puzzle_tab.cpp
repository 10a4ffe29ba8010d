#include "ui/tab/puzzle_tab.h"

#include "ui/look/flat_style.h"
#include "ui/look/icons.h"
#include "ui/tab/card.h"
#include "ui/tab/controls.h"
#include "ui/tab/hint_panel.h"
#include "ui/tab/playback_bar.h"
#include "ui/tab/verdict_view.h"

#include <QPushButton>

namespace gridwright::ui {

PuzzleTab::PuzzleTab(std::unique_ptr<const Rules> rules, ScenePtr blank)
    : bench_(std::move(rules)), board_(new BoardView(std::move(blank))), input_(*board_) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 0);
    column->setSpacing(8);
    column->addWidget(makeControls());
    areas_.leftOfBoard = rowIn(addGroup(*column, 1));
    areas_.leftOfBoard->setSpacing(8);
    areas_.leftOfBoard->addWidget(makeBoardCard(), 7);
    areas_.leftOfBoard->addWidget(makeSide(), 3);
}

QWidget* PuzzleTab::makeControls() {
    auto* controls = new QWidget;
    QBoxLayout* row = rowIn(controls);
    modes_ = addChoices(*row, {{tr("Edit"), {}, tr("Set the puzzle (Ctrl+E)")},
                               {tr("Play"), {}, tr("Solve it yourself (Ctrl+P)")}});
    connect(modes_, &QButtonGroup::idClicked, this,
            [this](int id) { bench_.setMode(static_cast<format::Mode>(id)); });
    row->addSpacing(14);
    areas_.editControls = rowIn(addGroup(*row));
    areas_.playControls = rowIn(addGroup(*row));
    connect(addButton(*areas_.playControls, {tr("New puzzle…"), "new", tr("New puzzle (Ctrl+N)")}),
            &QToolButton::clicked, this, &PuzzleTab::newPuzzleWanted);
    connect(addButton(*areas_.playControls, {tr("Restart"), "restart", tr("Take back every step")}),
            &QToolButton::clicked, &bench_.coach(), &Coach::restart);
    row->addStretch();
    puzzleId_ = addText(*row, QPalette::PlaceholderText);
    puzzleId_->setWordWrap(false);
    puzzleId_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    puzzleId_->setToolTip(tr("This ID gives the same puzzle on any computer"));
    row->addSpacing(8);

    solve_ = new QPushButton;
    solve_->setFocusPolicy(Qt::TabFocus);
    solve_->setMinimumSize(120, 32);
    QFont bold = font();
    bold.setBold(true);
    solve_->setFont(bold);
    row->addWidget(solve_);
    connect(solve_, &QPushButton::clicked, this,
            [this] { bench_.isBusy() ? bench_.stop() : bench_.solve(); });
    return controls;
}

QWidget* PuzzleTab::makeBoardCard() {
    auto* card = new Card(8);
    card->column().setSpacing(0);
    card->column().addWidget(board_, 1);
    caption_ = addText(card->column());
    caption_->setObjectName("caption");
    caption_->setAlignment(Qt::AlignCenter);
    // A fixed size keeps the board still while captions come and go.
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    caption_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    auto* bar = new PlaybackBar(bench_.playback());
    areas_.playback = &bar->row();
    card->column().addWidget(bar);
    return card;
}

QWidget* PuzzleTab::makeSide() {
    auto* card = new Card(14);
    card->setMinimumWidth(std::max(320, 22 * fontMetrics().height()));
    card->setMaximumWidth(std::max(480, card->minimumWidth()));
    // The board's size must not depend on how long the results are.
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    areas_.side = &card->column();
    areas_.side->setSpacing(10);
    areas_.side->addWidget(new VerdictView(bench_));
    auto* hints = new HintPanel(bench_.coach());
    connect(hints, &HintPanel::newPuzzleWanted, this, &PuzzleTab::newPuzzleWanted);
    hints_ = hints;
    areas_.side->addWidget(hints_);
    QBoxLayout* middle = columnIn(addGroup(*areas_.side, 1));
    middle->setSpacing(0);
    areas_.editSide = columnIn(addGroup(*middle, 1));
    areas_.results = columnIn(addGroup(*areas_.editSide, 1));
    areas_.editSide->addStretch();
    return card;
}

void PuzzleTab::start() {
    connect(&bench_, &Workbench::changed, this, &PuzzleTab::refresh);
    connect(&bench_, &Workbench::solveStarted, this, &PuzzleTab::focusBoard);
    connect(&bench_.playback(), &Playback::changed, this, &PuzzleTab::refreshBoard);
    connect(&bench_.document(), &Document::changed, &input_, &BoardInput::cancel);
    connect(&bench_.coach(), &Coach::changed, this, [this] {
        const Hint hint = bench_.coach().hint().value_or(Hint{});
        board_->setMark(hint.step ? std::optional(BoardView::Mark{*hint.step, hint.takeBack})
                                  : std::nullopt);
    });
    connect(&input_, &BoardInput::gestureFinished, this, [this](const Gesture& finished) {
        const bool wasAnswered = bench_.answer() != nullptr;
        apply(finished);
        if (wasAnswered && !bench_.answer())
            emit bench_.remark(tr("The puzzle has changed. Undo (Ctrl+Z) brings its answer back."));
    });
    connect(&bench_, &Workbench::opened, board_, &BoardView::zoomToFit);
    connect(board_, &BoardView::pointerMoved, this, &PuzzleTab::showCaption);
    connect(&input_, &BoardInput::gestureChanged, this, [this] {
        if (gesture())
            bench_.playback().settle();
        refreshBoard();
    });

    // Tab follows the order of the screen, and not the order in which the widgets were made.
    QWidget* previous = nullptr;
    for (QWidget* widget : findChildren<QWidget*>()) {
        if (!(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy())
            continue;
        if (previous)
            setTabOrder(previous, widget);
        previous = widget;
    }
    refresh();
}

void PuzzleTab::focusBoard() {
    board_->setFocus();
    board_->hideCursor();
}

void PuzzleTab::showMode() {
    const bool playing = bench_.isPlayMode();
    modes_->button(static_cast<int>(bench_.mode()))->setChecked(true);
    // Hiding comes first, or both sets together would widen the window.
    (playing ? areas_.editControls : areas_.playControls)->parentWidget()->hide();
    (playing ? areas_.playControls : areas_.editControls)->parentWidget()->show();
    areas_.editSide->parentWidget()->setVisible(!playing);
    areas_.results->parentWidget()->setVisible(bench_.choices() > 0);
    areas_.playback->parentWidget()->setVisible(!playing);
    hints_->setVisible(playing);
    puzzleId_->setText(playing ? bench_.document().puzzleId() : QString());

    const bool busy = bench_.isBusy();
    solve_->setText(busy ? tr("Stop") : tr("Solve"));
    solve_->setToolTip(busy ? tr("Stop the search (Esc)") : tr("Find the answer (F5)"));
    solve_->setProperty(FlatStyle::primaryProperty, !playing);
    solve_->setIcon(
        icon(busy ? "stop" : "solve", playing ? QPalette::ButtonText : QPalette::HighlightedText));
}

void PuzzleTab::refresh() {
    showMode();
    showState();
    refreshBoard();
}

void PuzzleTab::refreshBoard() {
    board_->setScene(scene());
    showCaption();
}

void PuzzleTab::showCaption() {
    const TimelinePtr& timeline = bench_.timeline();
    const std::optional<Square> pointer = board_->pointer();
    QStringList lines{timeline ? timeline->caption(bench_.playback().step()) : instructions(),
                      pointer ? board_->scene()->explain(*pointer) : QString()};
    lines.removeAll(QString());
    caption_->setText(lines.join('\n'));
    caption_->setForegroundRole(timeline ? QPalette::WindowText : QPalette::PlaceholderText);
}

} // namespace gridwright::ui
