#include "ui/model/workbench.h"

#include <QFile>

namespace gridwright::ui {

formats::PuzzleFile readExample(const Example& example) {
    QFile bundled(":/examples/" + example.file);
    return formats::read(bundled.open(QIODevice::ReadOnly) ? bundled.readAll() : QByteArray()).file;
}

formats::PuzzleFile Snapshot::toFile() const {
    formats::PuzzleFile file = withoutAnswer;
    if (result && !result->answers.empty())
        file.answer = toSaved(*result, selected);
    return file;
}

Workbench::Workbench(Shelf& shelf, PuzzleInfo info, Drawing drawing)
    : shelf_(shelf), info_(std::move(info)), drawing_(std::move(drawing)),
      document_({readExample(info_.examples.front()), info_.examples.front().title}),
      solver_(document_, shelf.results), coach_(document_) {
    connect(&document_, &Document::changed, &editJob_, &Job::cancel);
    connect(&document_, &Document::changed, this, &Workbench::checkId);
    connect(&document_, &Document::changed, this, [this] {
        if (checked_.lock() != document_.origin())
            checkFile();
        // An edit may have led back to the file's puzzle, whose answer Save must not drop.
        if (const auto& held = document_.origin()->held;
            held && !solver_.result() && any::puzzleOf(held->state) == document_.puzzle())
            solver_.recall({});
    });
    connect(&document_.history(), &QUndoStack::indexChanged, this, &Workbench::changed);
    // The coach passes on every change of the document.
    connect(&coach_, &Coach::changed, this, &Workbench::followSolver);
    connect(&solver_, &Solver::changed, this, &Workbench::followSolver);
    connect(&editJob_, &Job::runningChanged, this, &Workbench::followSolver);
    // Most searches end sooner, and then their last answer is the first to play.
    headStart_.setInterval(std::chrono::milliseconds(700));
    headStart_.setSingleShot(true);
    headStart_.callOnTimeout(this, &Workbench::followSolver);
    connect(&solver_, &Solver::started, this, [this] {
        choice_ = Choice::Due;
        headStart_.start();
    });
    connect(&solver_, &Solver::finished, this, [this] {
        if (choice_ == Choice::Due)
            playBest();
    });
    connect(&playback_, &Playback::playedToEnd, this, [this] {
        if (hasBetterWaiting()) {
            playBest();
        } else if (runsOn_ && neighbour(true)) {
            selectNeighbour(true);
            playback_.play();
        }
    });
    // Later, since the others who hear of this step expect its timeline.
    connect(&playback_, &Playback::changed, this, [this] {
        if (isBehind() && playback_.position() == playback_.steps())
            QTimer::singleShot(0, this, &Workbench::catchUp);
    });
    connect(&solver_, &Solver::failed, this, &Workbench::notice);
    connect(&editJob_, &Job::failed, this, &Workbench::notice);
    connect(&openJob_, &Job::failed, this, &Workbench::notice);
}

// Every signal out of here passes through this first, so no listener sees a stale result.
void Workbench::followSolver() {
    const ResultPtr known = isPlayMode() || isAtStake() ? nullptr : solver_.result();
    if (std::exchange(known_, known) != known)
        showResult();
    if (choice_ == Choice::Due && solver_.isRunning() && !headStart_.isActive() && answerTimeline_)
        return playBest();
    document_.stage() = stage();
    if (isIdChecked())
        idsByKey_[solver_.key()] = recordName();
    emit changed();
}

void Workbench::showResult() {
    result_ = known_;
    narrowed_.reset();
    selected_ = 0;
    const bool isSamePuzzle = std::exchange(shownKey_, solver_.key()) == solver_.key();
    if (!isSamePuzzle && choice_ != Choice::Due)
        choice_ = Choice::First;
    if (answerCount() == 0) {
        answerTimeline_ = nullptr;
        return rewind();
    }
    if (choice_ == Choice::Selected) {
        if (!result_->answers.indexOf(shown_))
            result_ = std::make_shared<Result>(including(*result_, shown_));
        document_.origin()->hasBetterAnswer |= result_->answers.cost() < std::ssize(shown_);
    }
    if (choice_ >= Choice::Played)
        selected_ = result_->answers.indexOf(shown_).value_or(0);
    if (const Answer answer = result_->answers.at(selected_);
        std::exchange(shown_, answer) != answer)
        choice_ = std::min(choice_, Choice::Played);
    if (!isSamePuzzle || !answerTimeline_ ||
        (isBehind() && (presented_ || !playback_.isUnderWay())))
        drawShown();
}

void Workbench::drawShown() {
    drawn_ = shown_;
    answerTimeline_ = drawing_.timelineOf(document_.puzzle(), drawn_);
    rewind();
}

void Workbench::catchUp() {
    if (isBehind() && (presented_ || !playback_.isUnderWay())) {
        drawShown();
        emit changed();
    }
}

void Workbench::playBest() {
    choice_ = Choice::Played;
    if (isBehind())
        drawShown();
    if (playback_.isAnimated() && !presented_) {
        playback_.seek(0);
        playback_.play();
    }
    followSolver();
}

Stage Workbench::stage() const {
    const Stage before = document_.stage();
    if (hasGame(document_.state()) || document_.effort().hints > 0) {
        const Phase phase = any::phaseOf(document_.state(), coach_.par());
        // Only par tells a win, and it is sought only in Play.
        const bool wasWon = before == Stage::Won && phase == Phase::Finished && !coach_.par();
        return phase == Phase::Won || wasWon ? Stage::Won : Stage::Playing;
    }
    if (result_)
        return result_->canContinue() ? Stage::Stopped : Stage::Answered;
    if (before == Stage::Stopped || before == Stage::Answered)
        return before;
    return document_.effort().sawSolution ? Stage::Playing : Stage::Set;
}

void Workbench::rewind() {
    if (!presented_)
        playback_.reset(answerTimeline_.get(), true);
}

QString Workbench::timelineTitle() const {
    if (presented_)
        return presentedTitle_;
    if (!result_ || hasBetterWaiting())
        return {};
    return any::describeResult(document_.puzzle(), *result_, labels()).headline;
}

void Workbench::present(TimelinePtr timeline, const QString& title) {
    presentedTitle_ = title;
    if (timeline == presented_)
        return;
    presented_ = std::move(timeline);
    playback_.reset(this->timeline().get(), !presented_);
    catchUp();
    followSolver();
}

void Workbench::setMode(formats::Mode mode) {
    if (std::exchange(mode_, mode) == mode)
        return;
    if (isPlayMode())
        solver_.stop();
    coach_.setActive(isPlayMode());
    emit modeChanged();
}

void Workbench::select(AnswerIndex answer) {
    if (answer >= answerCount() || presented_)
        return;
    selected_ = answer;
    choice_ = Choice::Selected;
    shown_ = result_->answers.at(answer);
    drawShown();
    emit changed();
}

AnswerIndex Workbench::placeOf(AnswerIndex answer) const {
    return narrowed_ ? std::ranges::lower_bound(*narrowed_, answer) - narrowed_->begin() : answer;
}

std::optional<AnswerIndex> Workbench::neighbour(bool after) const {
    // Before the first place comes one that is past the end.
    const AnswerIndex place = after ? placeOf(selected_ + 1) : placeOf(selected_) - 1;
    return place < listedCount() && !presented_ ? std::optional(listedAt(place)) : std::nullopt;
}

void Workbench::selectNeighbour(bool after) {
    if (const std::optional<AnswerIndex> answer = neighbour(after))
        select(*answer);
}

void Workbench::narrowAnswers(std::optional<std::vector<AnswerIndex>> some) {
    if (some == narrowed_)
        return;
    narrowed_ = std::move(some);
    if (narrowed_ && !narrowed_->empty() && !std::ranges::binary_search(*narrowed_, selected_))
        select(narrowed_->front());
    emit changed();
}

void Workbench::drawAnswersWith(decltype(Drawing::timelineOf) timelineOf) {
    drawing_.timelineOf = std::move(timelineOf);
    if (answerTimeline_) {
        const TimelinePtr before =
            std::exchange(answerTimeline_, drawing_.timelineOf(document_.puzzle(), drawn_));
        if (before->savedStart() != answerTimeline_->savedStart())
            rewind();
    }
    emit changed();
}

const std::vector<AnyPuzzle>& Workbench::pictures() const {
    if (pictures_.empty())
        for (const Example& each : info_.book)
            pictures_.push_back(any::puzzleOf(readExample(each).state));
    return pictures_;
}

std::optional<int> Workbench::picture() const {
    const std::vector<AnyPuzzle>& all = pictures();
    const auto found = std::ranges::find(all, document_.puzzle());
    return found == all.end() ? std::nullopt : std::optional<int>(found - all.begin());
}

QString Workbench::recordName() const {
    if (const std::optional<int> index = picture())
        return info_.book[*index].file;
    const std::optional<PuzzleId> id = PuzzleId::parse(document_.puzzleId());
    return id && id->series == Series::Reasoned ? id->text() : idsByKey_.value(solver_.key());
}

bool Workbench::hasSeenSolution() const {
    return document_.effort().sawSolution || shelf_.record.hasForfeited(recordName());
}

bool Workbench::isAtStake() const {
    const QString name = recordName();
    return !hasSeenSolution() &&
           (isPlayMode() ? coach_.canHint() : !name.isEmpty() && !shelf_.record.hasWon(name));
}

void Workbench::forfeit() {
    document_.effort().sawSolution = true;
    if (const QString name = recordName(); !name.isEmpty())
        shelf_.record.add(name, document_.effort());
    followSolver();
}

bool Workbench::mayReveal() {
    if (!isAtStake())
        return true;
    // Another puzzle may land while the question is open.
    const std::shared_ptr<Hold> asked = document_.hold();
    if (!askToReveal() || document_.hold() != asked)
        return false;
    forfeit();
    return true;
}

bool Workbench::canUndo() {
    const QUndoStack& history = document_.history();
    return isPlayMode() ? document_.isPlayAt(history.index() - 1) : history.canUndo();
}

bool Workbench::canRedo() {
    const QUndoStack& history = document_.history();
    return isPlayMode() ? document_.isPlayAt(history.index()) : history.canRedo();
}

void Workbench::solve() {
    setMode(formats::Mode::Edit);
    if (!mayReveal())
        return;
    editJob_.cancel();
    emit solveStarted();
    solver_.start();
}

void Workbench::stop() {
    if (choice_ == Choice::Due)
        choice_ = Choice::First;
    solver_.stop();
    editJob_.cancel();
    if (coach_.isThinking())
        coach_.dropHint();
}

bool Workbench::isBusy() const {
    return solver_.isRunning() || editJob_.isRunning() || coach_.isThinking();
}

void Workbench::editInBackground(const std::function<Proposal(const Control&)>& work,
                                 const std::function<void(const AnyState&)>& make) {
    editJob_.start([work](const std::stop_token& stop) { return work({.stop = stop}); },
                   [this, make](const Proposal& proposal) {
                       if (const auto* message = std::get_if<QString>(&proposal))
                           emit notice(*message);
                       else
                           make(std::get<AnyState>(proposal));
                   });
}

void Workbench::generate(const PuzzleId& id) {
    editJob_.start(
        [id](const std::stop_token& stop) { return games::generate(id, Deadline({.stop = stop})); },
        [this, id](const std::optional<AnyState>& state) {
            if (!state)
                return;
            idJob_.cancel();
            lastId_ = id.text();
            lastIdGives_ = state;
            open(tr("New Puzzle"),
                 {{.state = *state, .mode = formats::Mode::Play, .puzzleId = lastId_}, lastId_});
        });
}

bool Workbench::isIdChecked() const {
    return lastId_ == document_.puzzleId() && lastIdGives_ &&
           samePuzzle(*lastIdGives_, document_.state());
}

void Workbench::checkId() {
    const std::optional<PuzzleId> id = PuzzleId::parse(document_.puzzleId());
    if (!id || isIdChecked() || (idJob_.isRunning() && lastId_ == document_.puzzleId()))
        return;
    lastId_ = document_.puzzleId();
    lastIdGives_.reset();
    idJob_.start(
        [id = *id](const std::stop_token& stop) {
            return kindOf(id) ? games::generate(id, Deadline({.stop = stop})) : std::nullopt;
        },
        [this, isKnown = kindOf(*id).has_value()](const std::optional<AnyState>& state) {
            lastIdGives_ = state;
            if ((state || !isKnown) && lastId_ == document_.puzzleId() && !isIdChecked()) {
                document_.dropPuzzleId();
                emit notice(
                    tr("The ID %1 was left out, since it does not give this puzzle.").arg(lastId_));
            }
            emit changed();
        });
}

double Workbench::savedPosition() const {
    const TimelinePtr saved =
        isBehind() ? drawing_.timelineOf(document_.puzzle(), shown_) : answerTimeline_;
    return saved->savedStart() +
           (saved == timeline() ? playback_.position() : saved->restingStep());
}

Entry Workbench::entry() const {
    Entry entry = document_.entry();
    entry.file.mode = mode_;
    if (answerTimeline_) {
        entry.file.answer = Saved{{shown_}};
        entry.file.position = savedPosition();
    }
    return entry;
}

Snapshot Workbench::snapshot() const {
    formats::PuzzleFile file = entry().file;
    file.answer.reset();
    return {std::move(file), result_ ? result_ : solver_.result(), selected_};
}

} // namespace gridwright::ui
