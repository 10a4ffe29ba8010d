#include "ui/model/coach.h"

#include "games/any_game.h"
#include "ui/look/names.h"

#include <QScopedValueRollback>

#include <set>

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
        paused_ = false;
        dropHint();
    });
    connect(&parJob_, &Job::failed, this, [this] {
        par_ = Par();
        review();
    });
    connect(&hintJob_, &Job::runningChanged, this, &Coach::review);
    connect(&hintJob_, &Job::failed, this, [this](const QString& cause) { failure_ = cause; });
}

void Coach::setActive(bool active) {
    active_ = active;
    playerMovedLast_ = paused_ = false;
    seekPar();
    dropHint();
}

void Coach::setInSight(bool inSight) {
    inSight_ = inSight;
    review();
}

void Coach::setPaused(bool paused) {
    paused_ = paused;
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
    const bool runs = active_ && inSight_ && !paused_ && !mayBeWon && phase_ != Phase::Unplayable;
    if (runs != clock_.isActive())
        runs ? clock_.start() : clock_.stop();
    if (phase_ == Phase::Won && before != Phase::Won && playerMovedLast_)
        emit won();
    emit changed();
}

Verdict Coach::verdict() const {
    return any::describePlay(document_.state(), par_, labels());
}

void Coach::change(const QString& verb, const AnyState& state, const Jottings& jottings) {
    const QScopedValueRollback turn(isPlayersTurn_, true);
    document_.play(verb, state, jottings);
}

void Coach::play(const QString& verb, const AnyState& state) {
    change(verb, state,
           any::phaseOf(state, par_) == Phase::Won ? Jottings() : document_.jottings());
}

void Coach::restart() {
    change(tr("Restart"), any::restarted(document_.state()), {});
}

void Coach::toggleRing(Square square) {
    Jottings jottings = document_.jottings();
    if (std::erase(jottings.rings, square) == 0)
        jottings.rings.push_back(square);
    change(tr("Ring"), document_.state(), jottings);
}

void Coach::suppose() {
    change(tr("Suppose"), document_.state(),
           {any::workOf(document_.state()), document_.jottings().rings});
}

void Coach::keepSupposed() {
    change(tr("Keep"), document_.state(), {.rings = document_.jottings().rings});
}

void Coach::takeBackSupposed() {
    if (const auto& [certain, rings] = document_.jottings(); certain)
        change(tr("Take Back"), any::withWork(document_.state(), *certain), {.rings = rings});
}

Annotation Coach::supposedIn(const AnyState& state) const {
    const std::optional<Work>& certain = document_.jottings().certain;
    if (!certain)
        return {};
    const auto added = [](std::vector<Region> now, const std::vector<Region>& before) {
        const std::set<Region> old(before.begin(), before.end());
        std::erase_if(now, [&](Region each) { return old.contains(each); });
        return now;
    };
    const Work work = any::workOf(state);
    Annotation supposed{.grounds = {.supposed = added(work.played, certain->played)},
                        .supposedMarks = added(work.marks, certain->marks)};
    if (!supposed.grounds.supposed.empty())
        supposed.tags = {{QStringLiteral("?"), supposed.grounds.supposed.front()}};
    return supposed;
}

bool Coach::canHint() const {
    return active_ && phase_ != Phase::Won && phase_ != Phase::Unplayable;
}

void Coach::pressHint() {
    if (!canHint() || isThinking() || paused_)
        return;
    if (!hint_ || !hint_->canBeFollowed())
        return seekHint();
    if (slideNumber_ + 1 < slideCount()) {
        ++slideNumber_;
        return emit changed();
    }
    // All that is supposed falls with its first step.
    const std::vector<Region> supposed = supposedIn(document_.state()).grounds.supposed;
    if (!supposed.empty() && hint_->culprit == supposed.front())
        takeBackSupposed();
    else
        play(tr("Follow Hint"), followed(document_.state(), *hint_));
}

void Coach::turnHintBack() {
    slideNumber_ = std::max(0, slideNumber_ - 1);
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
            slideNumber_ = 0;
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

Explanation Coach::explanation() const {
    return hint_ ? explanationOf(*hint_, document_.state(), par_.value_or(Par()), labels())
                 : Explanation();
}

Slide Coach::slide() const {
    return hint_ ? explanation().at(slideNumber_)
                 : Slide{isThinking() ? tr("Thinking…") : failure_};
}

} // namespace gridwright::ui
