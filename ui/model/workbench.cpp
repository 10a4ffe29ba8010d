#include "ui/model/workbench.h"

namespace gridwright::ui {

namespace {

format::PuzzleFile readExample(const Example& example) {
    return format::read(format::loadBytes(":/examples/" + example.file)).file;
}

} // namespace

format::PuzzleFile Snapshot::toFile() const {
    format::PuzzleFile file = withoutAnswer;
    if (answer && answer->choices() > 0)
        file.answer = answer->saved(choice);
    return file;
}

Workbench::Workbench(std::unique_ptr<const Rules> rules)
    : rules_(std::move(rules)),
      document_(*rules_, readExample(rules_->info().examples.front()).sheet), solver_(document_),
      coach_(document_) {
    document_.markSaved(
        {.title = rules_->info().examples.front().title, .unchanged = document_.sheet()});

    connect(&document_, &Document::questionChanged, this, &Workbench::followSolver);
    connect(&document_, &Document::changed, &editJob_, &Job::cancel);
    connect(&document_, &Document::changed, this, &Workbench::changed);
    connect(&document_, &Document::saved, this, &Workbench::changed);
    connect(&coach_, &Coach::changed, this, &Workbench::followSolver);
    connect(&solver_, &Solver::changed, this, &Workbench::followSolver);
    connect(&editJob_, &Job::runningChanged, this, &Workbench::followSolver);
    connect(&solver_, &Solver::finished, this, [this] {
        if (playback_.isAnimated() && !userChose_) {
            playback_.first();
            playback_.play();
        }
    });
    connect(&playback_, &Playback::playedToEnd, this, [this] {
        if (runsOn_ && choice_ + 1 < choices()) {
            choose(choice_ + 1);
            playback_.play();
        }
    });
    const auto reportFailure = [this](const QString& cause) {
        emit notice(tr("The search failed: %1.").arg(cause));
    };
    connect(&solver_, &Solver::failed, this, reportFailure);
    connect(&editJob_, &Job::failed, this, reportFailure);
}

// Every signal out of here passes through this first, so no listener sees a stale answer.
void Workbench::followSolver() {
    const AnswerPtr earlier = std::exchange(answer_, isPlayMode() ? nullptr : solver_.answer());
    if (answer_ != earlier) {
        std::optional<Choice> same;
        if (userChose_ && timeline_ && choices() > 0 && earlier->question() == answer_->question())
            same = answer_->find(*earlier, choice_);
        choice_ = same.value_or(0);
        userChose_ = same.has_value();
        timeline_ = choices() > 0 ? answer_->timeline(choice_) : nullptr;
        if (!same)
            playback_.reset(timeline_ ? timeline_->steps() : 0,
                            timeline_ ? timeline_->restingStep() : 0);
    }
    emit changed();
}

void Workbench::setMode(format::Mode mode) {
    if (std::exchange(mode_, mode) == mode)
        return;
    if (isPlayMode())
        solver_.stop();
    coach_.setActive(isPlayMode());
}

void Workbench::choose(Choice choice) {
    if (choice >= choices())
        return;
    choice_ = choice;
    userChose_ = true;
    timeline_ = answer_->timeline(choice);
    playback_.reset(timeline_->steps(), timeline_->restingStep());
    emit changed();
}

void Workbench::solve() {
    setMode(format::Mode::Edit);
    editJob_.cancel();
    solver_.start();
    emit solveStarted();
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

void Workbench::editInBackground(const QString& verb,
                                 const std::function<Proposal(const Control&)>& work) {
    editJob_.start([work](const std::stop_token& stop) { return work({.stop = stop}); },
                   [this, verb](const Proposal& proposal) {
                       if (const auto* sheet = std::get_if<format::Sheet>(&proposal))
                           document_.edit(verb, *sheet);
                       else
                           emit notice(std::get<QString>(proposal));
                   });
}

void Workbench::generate(const PuzzleId& id) {
    editJob_.start(
        [rules = rules_.get(), id](const std::stop_token& stop) {
            return rules->generate(id, {.stop = stop});
        },
        [this, id](const std::optional<format::Sheet>& sheet) {
            if (sheet)
                open(tr("New Puzzle"),
                     {.sheet = *sheet, .mode = format::Mode::Play, .puzzleId = id.text()},
                     {.title = id.text(), .unchanged = sheet});
        });
}

void Workbench::open(const QString& verb, const format::PuzzleFile& file, const Origin& origin) {
    document_.replace(verb, file, origin);
    if (file.answer) {
        setMode(format::Mode::Edit);
        const auto [answer, choice] = rules_->restore(document_.question(), *file.answer);
        solver_.adopt(answer);
        choose(choice);
        playback_.seek(file.position);
    }
    setMode(file.mode);
    emit opened();
}

void Workbench::openExample(const Example& example) {
    format::PuzzleFile file = readExample(example);
    file.mode = mode_;
    open(tr("Open Example"), file, {.title = example.title, .unchanged = file.sheet});
}

Snapshot Workbench::snapshot() const {
    return {{.sheet = document_.sheet(),
             .position = playback_.position(),
             .mode = mode_,
             .puzzleId = document_.puzzleId()},
            solver_.answer(),
            choice_};
}

} // namespace gridwright::ui
