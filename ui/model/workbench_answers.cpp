// Which of a result's answers is on the board, and when it plays.

#include "ui/model/workbench.h"

namespace gridwright::ui {

void Workbench::cueAnswers() {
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
    if (!isSamePuzzle || !answerTimeline_ || mayCatchUp())
        drawShown();
}

void Workbench::drawShown() {
    drawn_ = shown_;
    answerTimeline_ = drawing_.timelineOf(document_.puzzle(), drawn_);
    rewind();
}

bool Workbench::mayCatchUp() const {
    return isBehind() && (presented_ || !playback_.isUnderWay());
}

void Workbench::catchUp() {
    if (mayCatchUp()) {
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

double Workbench::savedPosition() const {
    const TimelinePtr saved =
        isBehind() ? drawing_.timelineOf(document_.puzzle(), shown_) : answerTimeline_;
    return saved->savedStart() +
           (saved == timeline() ? playback_.position() : saved->restingStep());
}

} // namespace gridwright::ui
