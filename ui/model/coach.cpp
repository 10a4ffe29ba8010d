#include "ui/model/coach.h"

#include "games/any_game.h"
#include "ui/look/names.h"

#include <QScopedValueRollback>

namespace gridwright::ui {

namespace {
constexpr std::chrono::seconds thinkingLimit{4};
}

Coach::Coach(Document& document) : document_(document) {
    clock_.setInterval(std::chrono::seconds(1));
    clock_.setTimerType(Qt::PreciseTimer);
    connect(&clock_, &QTimer::timeout, this, [this] {
        ++document_.effort().seconds;
        emit clockTicked();
    });
    connect(&document, &Document::puzzleChanged, this, [this] {
        par_.reset();
        hint_.reset();
        seekPar();
    });
    connect(&document, &Document::changed, this, [this] {
        playerMovedLast_ = isPlayersTurn_;
        dropHint();
    });
    connect(&parJob_, &Job::failed, this, [this] {
        par_ = Par();
        review();
    });
    connect(&hintJob_, &Job::runningChanged, this, &Coach::review);
    connect(&hintJob_, &Job::failed, this,
            [this](const QString& cause) { failure_ = tr("There is no hint: %1.").arg(cause); });
}

void Coach::setActive(bool active) {
    active_ = active;
    playerMovedLast_ = false;
    seekPar();
    dropHint();
}

void Coach::setInSight(bool inSight) {
    inSight_ = inSight;
    review();
}

void Coach::seekPar() {
    parJob_.cancel();
    if (!active_ || par_)
        return;
    parJob_.start(
        [puzzle = document_.puzzle()](const std::stop_token& stop) {
            return any::findPar(puzzle, Deadline({.stop = stop, .timeLimit = thinkingLimit}));
        },
        [this](const Par& par) {
            par_ = par;
            review();
        });
}

void Coach::review() {
    const Phase before = phase_;
    if (active_)
        phase_ = any::phaseOf(document_.state(), par_);
    const bool mayBeWon = phase_ == Phase::Won || (phase_ == Phase::Finished && !par_);
    const bool runs = active_ && inSight_ && !mayBeWon && phase_ != Phase::Unplayable;
    if (runs != clock_.isActive())
        runs ? clock_.start() : clock_.stop();
    if (phase_ == Phase::Won && before != Phase::Won && playerMovedLast_)
        emit won();
    emit changed();
}

Verdict Coach::verdict() const {
    return any::describePlay(document_.state(), par_, labels());
}

void Coach::play(const QString& verb, const AnyState& state) {
    const QScopedValueRollback turn(isPlayersTurn_, true);
    document_.edit(verb, state);
}

void Coach::restart() {
    play(tr("Restart"), any::restarted(document_.state()));
}

bool Coach::canHint() const {
    return active_ && phase_ != Phase::Won && phase_ != Phase::Unplayable;
}

void Coach::pressHint() {
    if (!canHint() || isThinking())
        return;
    if (!hint_ || !hint_->canBeFollowed())
        return seekHint();
    if (stage_ == Stage::Why)
        return play(tr("Follow Hint"), followed(document_.state(), *hint_));
    stage_ = Stage::Why;
    emit changed();
}

void Coach::seekHint() {
    hint_.reset();
    failure_.clear();
    hintJob_.start(
        [state = document_.state(), known = par_](const std::stop_token& stop) {
            const Deadline deadline({.stop = stop, .timeLimit = thinkingLimit});
            const Par par =
                known ? *known : any::findPar(any::puzzleOf(state), deadline.share(0.5));
            return std::pair(findHint(state, par, deadline), par);
        },
        [this](const std::pair<Hint, Par>& found) {
            hint_ = found.first;
            stage_ = Stage::Where;
            if (!par_)
                par_ = found.second;
            if (hint_->canBeFollowed())
                ++document_.effort().hints;
        });
}

void Coach::dropHint() {
    hint_.reset();
    failure_.clear();
    hintJob_.cancel();
    review();
}

QString Coach::hintText() const {
    if (!hint_)
        return isThinking() ? tr("Thinking…") : failure_;
    const DeductionText text = wordingOf(*hint_, document_.state(), par_.value_or(Par()), labels());
    return stage_ == Stage::Where ? text.where : text.why;
}

} // namespace gridwright::ui
