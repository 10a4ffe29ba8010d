#include "ui/model/workbench.h"

#include "formats/input_file.h"

#include <QFile>

namespace gridwright::ui {

namespace {

/// The entry's file as it is now. Throws FileError.
Entry readAgain(const Entry& entry, const QByteArray& bytes) {
    const formats::Reading reading = formats::read(bytes, {.required = kindOf(entry.file.state)});
    return {reading.file, entry.title, entry.path, reading.form, digestOf(bytes)};
}

} // namespace

formats::PuzzleFile readExample(const Example& example) {
    QFile bundled(":/examples/" + example.file);
    return formats::read(bundled.open(QIODevice::ReadOnly) ? bundled.readAll() : QByteArray()).file;
}

formats::PuzzleFile Snapshot::toFile() const {
    formats::PuzzleFile file = withoutAnswer;
    if (result && any::answerCount(*result) > 0)
        file.answer = any::toSaved(*result, selected);
    return file;
}

Workbench::Workbench(Shelf& shelf, PuzzleInfo info, Drawing drawing)
    : shelf_(shelf), info_(std::move(info)), drawing_(std::move(drawing)),
      document_(readExample(info_.examples.front()).state), solver_(document_, shelf),
      coach_(document_) {
    document_.markSaved({.title = info_.examples.front().title, .unchanged = document_.state()});

    connect(&document_, &Document::changed, &editJob_, &Job::cancel);
    connect(&document_, &Document::changed, this, &Workbench::checkId);
    connect(&document_, &Document::saved, this, &Workbench::changed);
    // The coach passes on every change of the document.
    connect(&coach_, &Coach::changed, this, &Workbench::followSolver);
    connect(&solver_, &Solver::changed, this, &Workbench::followSolver);
    connect(&editJob_, &Job::runningChanged, this, &Workbench::followSolver);
    connect(&solver_, &Solver::finished, this, [this] {
        if (playback_.isAnimated() && !userSelected_ && !presented_) {
            playback_.seek(0);
            playback_.play();
        }
    });
    connect(&playback_, &Playback::playedToEnd, this, [this] {
        if (runsOn_ && neighbour(true)) {
            selectNeighbour(true);
            playback_.play();
        }
    });
    connect(&solver_, &Solver::failed, this, &Workbench::notice);
    connect(&editJob_, &Job::failed, this, &Workbench::notice);
}

// Every signal out of here passes through this first, so no listener sees a stale result.
void Workbench::followSolver() {
    const ResultPtr earlier = std::exchange(result_, isPlayMode() ? nullptr : solver_.result());
    if (result_ != earlier) {
        std::optional<AnswerIndex> same;
        if (userSelected_ && answerTimeline_ && answerCount() > 0 &&
            any::puzzleOfResult(*earlier) == any::puzzleOfResult(*result_))
            same = any::findAnswer(*result_, *earlier, selected_);
        selected_ = same.value_or(0);
        narrowed_.reset();
        userSelected_ = same.has_value();
        answerTimeline_ = answerCount() > 0 ? drawing_.timelineOf(*result_, selected_) : nullptr;
        if (!same && !presented_)
            rewind();
    }
    emit changed();
}

void Workbench::rewind() {
    if (const TimelinePtr& playing = timeline())
        playback_.reset(playing->steps(), playing->restingStep(), playing->pace());
    else
        playback_.reset(0, 0);
}

QString Workbench::timelineTitle() const {
    if (presented_ || !result_)
        return presentedTitle_;
    return any::describeResult(*result_, labels()).headline;
}

void Workbench::present(TimelinePtr timeline, const QString& title) {
    presentedTitle_ = title;
    if (timeline == presented_)
        return;
    presented_ = std::move(timeline);
    rewind();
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
    userSelected_ = true;
    answerTimeline_ = drawing_.timelineOf(*result_, answer);
    rewind();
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
    if (answerTimeline_)
        answerTimeline_ = drawing_.timelineOf(*result_, selected_);
    emit changed();
}

void Workbench::solve() {
    setMode(formats::Mode::Edit);
    editJob_.cancel();
    emit solveStarted();
    // Whoever solves a puzzle here has seen its solution, should they then play it.
    if (!document_.puzzleId().isEmpty())
        document_.effort().sawSolution = true;
    userSelected_ = false;
    solver_.start();
}

void Workbench::stop() {
    solver_.stop();
    editJob_.cancel();
    if (coach_.isThinking())
        coach_.dropHint();
}

bool Workbench::isBusy() const {
    return solver_.isRunning() || editJob_.isRunning() || coach_.isThinking();
}

void Workbench::editInBackground(const QString& verb, Edit edit,
                                 const std::function<Proposal(const Control&)>& work) {
    editJob_.start([work](const std::stop_token& stop) { return work({.stop = stop}); },
                   [this, verb, edit](const Proposal& proposal) {
                       if (const auto* message = std::get_if<QString>(&proposal))
                           emit notice(*message);
                       else
                           (document_.*edit)(verb, std::get<AnyState>(proposal));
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

void Workbench::open(const QString& verb, Entry opened) {
    emit aboutToOpen();
    const double position = opened.file.position;
    const std::optional<Finding> fromFile = takeAnswer(opened.file);
    Entry left = shelf_.asLeft(std::move(opened));
    if (fromFile)
        left.file.position = position;
    show(verb, left, fromFile);
}

void Workbench::takeUp(const QString& verb, Entry entry) {
    try {
        if (!entry.path.empty() && !entry.isModified)
            if (const QByteArray bytes = formats::loadBytes(entry.path);
                digestOf(bytes) != entry.digest)
                return open(verb, readAgain(entry, bytes));
    } catch (const formats::FileError&) {
        entry.isModified = true; // Ours is now the only copy.
    }
    show(verb, entry, std::nullopt);
}

void Workbench::show(const QString& verb, const Entry& entry,
                     const std::optional<Finding>& fromFile) {
    document_.replace(verb, entry);
    emit opened();
    const std::optional<Finding> found = solver_.recall(fromFile);
    if (found && any::answerCount(*found->result) > 0 &&
        any::puzzleOfResult(*found->result) == document_.puzzle()) {
        setMode(formats::Mode::Edit);
        if (const auto same = any::findAnswer(*result_, *found->result, found->shown))
            select(*same);
        if (fromFile || entry.used > 0)
            playback_.seek(entry.file.position);
    }
    setMode(entry.file.mode);
}

void Workbench::discardChanges() {
    const Entry changed = document_.entry();
    try {
        document_.revert(tr("Discard Changes"),
                         readAgain(changed, formats::loadBytes(changed.path)));
    } catch (const formats::FileError&) {
        document_.markSaved({});
    }
}

std::vector<Entry> Workbench::catchUpEffort() {
    std::vector<Entry> entries = shelf_.entriesOf(document_.state());
    for (const Entry& entry : entries)
        document_.effort() = mostOf(document_.effort(), entry.file.effort);
    return entries;
}

void Workbench::openExample(const Example& example) {
    formats::PuzzleFile file = readExample(example);
    file.mode = mode_;
    open(tr("Open Example"), {file, example.title});
}

Snapshot Workbench::snapshot() const {
    const int resting = answerTimeline_ ? answerTimeline_->restingStep() : 0;
    return {{.state = document_.state(),
             .position = presented_ ? resting : playback_.position(),
             .mode = mode_,
             .puzzleId = document_.puzzleId(),
             .effort = document_.effort(),
             .jottings = document_.jottings()},
            solver_.result(),
            selected_};
}

} // namespace gridwright::ui
