#include "ui/tab/puzzle_tab.h"

#include "games/any_game.h"
#include "ui/board/accessibility.h"
#include "ui/board/annotation.h"
#include "ui/look/keys.h"
#include "ui/model/preferences.h"
#include "ui/side/solution_page.h"
#include "ui/tab/caption.h"
#include "ui/tab/main_button.h"
#include "ui/tab/play_tools.h"
#include "ui/tab/playback_bar.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/messenger.h"

#include <QAction>

namespace gridwright::ui {

PuzzleTab::PuzzleTab(Shelf& shelf, PuzzleInfo info, Drawing drawing)
    : bench_(shelf, std::move(info), std::move(drawing)), supply_(bench_),
      board_(new BoardView(bench_.drawing().sceneOf(bench_.document().state(), 0))),
      input_(*board_), side_(new SidePanel(bench_, supply_)) {
    bench_.askToReveal = [this] {
        return askQuestion(*this, tr("Show the solution?"),
                           tr("It gives the whole puzzle away, and a win then does not count. "
                              "A hint gives only the next step."),
                           {tr("Show It")})
            .has_value();
    };
    // The first link, since it goes with the headline.
    side_->offers().add(
        {tr("Play it now"), "play", tr("Otherwise it plays when this one ends")},
        [this] { return bench_.hasBetterWaiting(); }, [this] { bench_.playBest(); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 8, 10, 0);
    column->setSpacing(8);
    auto* banner = new Banner;
    connect(&bench_, &Workbench::notice, banner, &Banner::notice);
    connect(&bench_, &Workbench::offer, banner, &Banner::offer);
    connect(&bench_.document(), &Document::changed, banner, &Banner::dismiss);
    column->addWidget(banner);
    column->addWidget(makeControls());
    areas_.leftOfBoard = rowIn(addGroup(*column, 1));
    areas_.leftOfBoard->setSpacing(8);
    areas_.leftOfBoard->addWidget(makeBoardCard(), 2);
    areas_.leftOfBoard->addWidget(side_, 1);
}

// A page's worker may still be reading the workbench's values, and its widgets hold the workbench.
PuzzleTab::~PuzzleTab() {
    bench_.disconnect();
    delete side_;
}

QWidget* PuzzleTab::makeControls() {
    auto* controls = new QWidget;
    QBoxLayout* row = rowIn(controls);
    modes_ =
        addToggles(*row, {{tr("Edit"), {}, tr("Set the puzzle (%1)").arg(keyName(Key::Edit))},
                          {tr("Play"), {}, tr("Solve it yourself (%1)").arg(keyName(Key::Play))}});
    connect(modes_, &QButtonGroup::idClicked, this, [this](int id) {
        id == 0 ? bench_.setMode(formats::Mode::Edit) : supply_.startPlaying();
    });
    row->addSpacing(14);
    areas_.editControls = rowIn(addGroup(*row));
    playTools_ = new PlayTools(bench_);
    connect(playTools_, &PlayTools::newPuzzleWanted, this, &PuzzleTab::newPuzzleWanted);
    row->addWidget(playTools_);
    row->addStretch();

    mainButton_ = new MainButton(*this);
    row->addWidget(mainButton_);
    return controls;
}

QWidget* PuzzleTab::makeBoardCard() {
    auto* card = new Card(8);
    card->column().setSpacing(0);
    areas_.besideBoard = rowIn(addGroup(card->column(), 1));
    areas_.besideBoard->addWidget(board_, 1);
    pausedSign_ = addHeading(card->column());
    pausedSign_->setText(tr("Paused"));
    pausedSign_->setAlignment(Qt::AlignCenter);
    caption_ = new Caption;
    card->column().addWidget(caption_);
    playbackBar_ = new PlaybackBar(bench_.playback());
    card->column().addWidget(playbackBar_);
    return card;
}

QAction* PuzzleTab::addAid(const QString& key, const QString& text, bool usual) {
    QAction* aid = aids_.emplace_back(new QAction(text, this));
    aid->setCheckable(true);
    aid->setChecked(preferences::aid(key, usual));
    connect(aid, &QAction::toggled, this, [this, key](bool on) {
        preferences::setAid(key, on);
        refresh();
    });
    return aid;
}

void PuzzleTab::start() {
    addOffers();
    followBoard();
    connect(&bench_, &Workbench::changed, this, &PuzzleTab::refresh);
    connect(side_, &SidePanel::pageChanged, &bench_, &Workbench::changed);
    connect(&bench_, &Workbench::solveStarted, this, &PuzzleTab::focusBoard);

    win_.setStartValue(0.0);
    win_.setEndValue(1.0);
    win_.setDuration(1500);
    connect(&win_, &QVariantAnimation::valueChanged, this, &PuzzleTab::refreshBoard);
    connect(&bench_.coach(), &Coach::won, this, [this] {
        board_->setHovered(std::nullopt);
        if (bench_.playback().isAnimated())
            win_.start();
    });

    // Tab follows the order of the screen, and not the order in which the widgets were made.
    QWidget* previous = nullptr;
    for (QWidget* widget : findChildren<QWidget*>()) {
        if (!(widget->focusPolicy() & Qt::TabFocus) || widget->focusProxy() ||
            widget->window() != window())
            continue;
        if (previous)
            setTabOrder(previous, widget);
        previous = widget;
    }
    refresh();
}

void PuzzleTab::followBoard() {
    connect(&bench_.playback(), &Playback::changed, this, &PuzzleTab::refreshBoard);
    connect(&bench_.playback(), &Playback::stepped, this, [this](int step) {
        if (bench_.timeline())
            announce(*this, bench_.timeline()->caption(step));
    });
    connect(&bench_.document(), &Document::aboutToChange, &input_, &BoardInput::cancel);
    connect(&bench_, &Workbench::modeChanged, &input_, &BoardInput::cancel);
    connect(&bench_, &Workbench::opened, board_, &BoardView::zoomToFit);
    connect(board_, &BoardView::pointerMoved, this, &PuzzleTab::showCaption);
    connect(&input_, &BoardInput::gestureFinished, this, &PuzzleTab::finishGesture);
    connect(&input_, &BoardInput::gestureChanged, this, [this] {
        if (gesture())
            bench_.playback().settle();
        refreshBoard();
    });
}

AnyState PuzzleTab::afterPlaying(const Gesture& gesture) const {
    const AnyState& state = bench_.document().state();
    if (!gesture.secondary && gesture.path.size() == 1)
        return any::toggleStep(state, {gesture.to()});
    if (!gesture.secondary && any::hasStep(state, {gesture.from()}))
        return any::moveStep(state, gesture.from(), gesture.to());
    return any::toggleMarks(state, regionsOf(gesture.path));
}

void PuzzleTab::finishGesture(const Gesture& finished) {
    if (side_->page() && !side_->isMaking()) {
        emit bench_.remark(tr("Go back (Esc) to change the board."));
    } else if (!bench_.isPlayMode()) {
        const bool wasAnswered = bench_.result() != nullptr;
        edit(finished);
        if (wasAnswered && !bench_.result())
            emit bench_.remark(tr("The puzzle has changed. Undo (%1) brings its answer back.")
                                   .arg(keyName(Key::Undo)));
    } else if (playTools_->holdsRing() && !finished.secondary) {
        bench_.coach().toggleRing(finished.to());
    } else if (const AnyState after = afterPlaying(finished); after != bench_.document().state()) {
        //: This and the next name what Undo takes back.
        bench_.coach().play(finished.secondary ? tr("Mark") : tr("Step"), after);
    } else if (finished.path.size() == 1 || finished.from() != finished.to()) {
        emit bench_.remark(refusal(finished));
    }
}

std::optional<Listing> PuzzleTab::listing() const {
    return side_->page() ? std::optional(side_->page()->listing()) : std::nullopt;
}

void PuzzleTab::focusBoard() {
    board_->setFocus();
    board_->hideCursor();
}

bool PuzzleTab::isBusy() const {
    return bench_.isBusy() || (side_->page() && side_->page()->isBusy());
}

void PuzzleTab::stop() {
    bench_.stop();
    if (side_->page() && side_->page()->isBusy())
        side_->page()->stop();
}

void PuzzleTab::solve() {
    if (!bench_.isPlayMode())
        return bench_.solve();
    if (!bench_.mayReveal())
        return;
    side_->openPage(new SolutionPage(bench_));
    focusBoard();
}

void PuzzleTab::setPreview(ScenePtr scene) {
    if (std::exchange(preview_, std::move(scene)) != preview_)
        refreshBoard();
}

// A window that is sent to another workspace is not always hidden, but it does stop being active.
bool PuzzleTab::event(QEvent* event) {
    if (event->type() == QEvent::Show || event->type() == QEvent::WindowActivate)
        bench_.coach().setInSight(isVisible());
    if (event->type() == QEvent::Hide || event->type() == QEvent::WindowDeactivate)
        bench_.coach().setInSight(false);
    return QWidget::event(event);
}

void PuzzleTab::showMode() {
    const bool playing = bench_.isPlayMode();
    const SidePage* page = side_->page();
    modes_->button(playing ? 1 : 0)->setChecked(true);
    const bool isPlain = !side_->stage();
    const std::pair<QWidget*, bool> groups[]{
        {modes_->button(0)->parentWidget(), isPlain},
        {areas_.editControls->parentWidget(), isPlain && !playing},
        {playTools_, playing}};
    // Hiding comes first, or two sets together would widen the window.
    for (const bool shown : {false, true})
        for (const auto& [group, wanted] : groups)
            if (wanted == shown)
                group->setVisible(shown);
    playTools_->refresh(!page && !bench_.coach().isPaused(), supply_.toolLevel());
    input_.setPencil(playTools_->holdsPencil());
}

void PuzzleTab::showStage() {
    QWidget* stage = side_->stage();
    if (stage && !stage->parentWidget()) {
        caption_->parentWidget()->layout()->addWidget(stage);
        stage->show();
    }
    const bool isPaused = bench_.coach().isPaused() && !side_->page();
    const bool resumes = !isPaused && pausedSign_->isVisible();
    if (isPaused && board_->hasFocus())
        setFocus(); // Or it would pass from the hidden board to a button, which Space would press.
    pausedSign_->setVisible(isPaused);
    areas_.besideBoard->parentWidget()->setVisible(!stage && !isPaused);
    caption_->setVisible(!stage && !isPaused);
    playbackBar_->setVisible(!stage && !side_->isMaking() &&
                             (!bench_.isPlayMode() || side_->page()));
    if (resumes)
        board_->setFocus();
}

void PuzzleTab::refresh() {
    showMode();
    showStage();
    mainButton_->refresh();
    side_->refresh();
    showState();
    refreshBoard();
}

ScenePtr PuzzleTab::scene() const {
    if (preview_)
        return preview_;
    if (bench_.isPresenting())
        return bench_.timeline()->frame(bench_.playback().position());
    if (!bench_.isPlayMode())
        return annotated(editScene(),
                         side_->page() && !gesture() ? side_->page()->annotation() : Annotation());
    const Coach& coach = bench_.coach();
    const AnyState& state = bench_.document().state();
    // Only the release tells what a click does.
    if (const std::optional<Gesture>& drag = gesture();
        drag && !side_->page() &&
        (drag->secondary || (drag->path.size() > 1 && !playTools_->holdsRing()))) {
        const AnyState after = afterPlaying(*drag);
        return annotated(playScene(after, 0), coach.supposedIn(after));
    }
    if (const Slide slide = coach.slide(); slide.picture != Annotation())
        return annotated(playScene(slide.work ? any::withWork(state, *slide.work) : state, 0),
                         slide.picture);
    double win = coach.phase() == Phase::Won ? 1 : 0;
    if (win > 0 && win_.state() == QAbstractAnimation::Running)
        win = win_.currentValue().toDouble();
    return annotated(playScene(state, win), coach.supposedIn(state));
}

QString PuzzleTab::prompt() const {
    const Coach& coach = bench_.coach();
    if (side_->page() && !side_->isMaking())
        return {};
    if (!bench_.isPlayMode())
        return instructions();
    if (coach.isSupposing() && !playTools_->holdsRing())
        return tr("What you do now is only supposed. Follow it, then keep it or take it back.");
    return coach.canHint() && !coach.hint() ? instructions() : QString();
}

void PuzzleTab::refreshBoard() {
    board_->setScene(scene());
    showCaption();
}

void PuzzleTab::showCaption() {
    const TimelinePtr& timeline = bench_.timeline();
    const std::optional<Square> pointer = board_->pointer();
    QStringList lines{timeline ? timeline->caption(bench_.playback().step()) : prompt(),
                      pointer ? board_->scene()->explain(*pointer) : QString()};
    lines.removeAll(QString());
    caption_->keepRoomFor(timeline ? timeline->longestArgument() : QString());
    caption_->setText(lines.join('\n'),
                      timeline ? QPalette::WindowText : QPalette::PlaceholderText);
}

} // namespace gridwright::ui
