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
    cueAnswers();
    connect(&solver_, &Solver::failed, this, &Workbench::notice);
    connect(&editJob_, &Job::failed, this, &Workbench::notice);
    connect(&openJob_, &Job::failed, this, &Workbench::notice);
}

// Every signal out of here passes through this first, so no listener sees a stale result.
void Workbench::followSolver() {
    const ResultPtr known =
        isPlayMode() || hidesAnswer_ || isAtStake() ? nullptr : solver_.result();
    if (std::exchange(known_, known) != known)
        showResult();
    if (choice_ == Choice::Due && solver_.isRunning() && !headStart_.isActive() && answerTimeline_)
        return playBest();
    document_.stage() = stage();
    if (isIdChecked())
        idsByKey_[solver_.key()] = recordName();
    emit changed();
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

void Workbench::setMode(formats::Mode mode) {
    if (std::exchange(mode_, mode) == mode)
        return;
    if (isPlayMode())
        solver_.stop();
    coach_.setActive(isPlayMode());
    emit modeChanged();
}

void Workbench::setHidesAnswer(bool hides) {
    if (std::exchange(hidesAnswer_, hides) != hides)
        followSolver();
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

void Workbench::generate(const Wish& wish) {
    editJob_.start(
        [wish](const std::stop_token& stop) { return grant(wish, Deadline({.stop = stop})); },
        [this](const std::optional<Generated>& made) {
            if (!made)
                return;
            idJob_.cancel();
            lastId_ = made->id.text();
            lastIdGives_ = made->state;
            open(tr("New Puzzle"),
                 {{.state = made->state, .mode = formats::Mode::Play, .puzzleId = lastId_},
                  lastId_});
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
