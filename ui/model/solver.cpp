#include "ui/model/solver.h"

#include <mutex>

namespace gridwright::ui {

using namespace std::chrono_literals;

namespace {

constexpr auto pollInterval = 100ms;
constexpr auto recheckLimit = 3s;

/// Whether its answers are said to be the best, and a short search may prove that or fill the list.
bool awaitsCheck(const Result& result) {
    return !result.proved.isOver && !result.answers.empty() && !result.canContinue() &&
           result.believed().bound == result.answers.cost();
}

} // namespace

/// The worker leaves only its latest news here, so a chatty search cannot flood the event loop.
struct Solver::Mailbox {
    std::shared_ptr<Origin> origin; ///< Of the puzzle that is being searched. Not for the worker.
    std::mutex mutex;
    Progress progress;
    Activity activity;
    std::atomic<bool> hasLearnt = false;
};

Solver::Solver(const Document& document, Results& results)
    : document_(document), results_(results), key_(resultKeyOf(document.puzzle())) {
    poll_.setInterval(pollInterval);
    connect(&poll_, &QTimer::timeout, this, &Solver::collectNews);
    connect(&document, &Document::puzzleChanged, this, [this](bool byUndoOrRedo) {
        key_ = resultKeyOf(document_.puzzle());
        isWanted_ = byUndoOrRedo;
        isRecalling_ = false;
        // Neither may signal while the result is the last puzzle's.
        known_ = isWanted_ ? results_.about(key_) : nullptr;
        search_.cancel();
        recall_.cancel();
    });
    connect(&search_, &Job::runningChanged, this, [this] {
        isRunning() ? poll_.start() : poll_.stop();
        collectNews();
    });
    // A search that an edit has ended still has its last findings to leave.
    connect(&search_, &Job::threadEnded, this, &Solver::collectNews);
    connect(&recall_, &Job::threadEnded, this, &Solver::collectNews);
    connect(&search_, &Job::failed, this, &Solver::failed);
}

double Solver::seconds() const {
    return (known_ ? known_->seconds : 0) + (isRunning() ? clock_.elapsed().count() : 0);
}

void Solver::finish() {
    search_.cancelAndWait();
    collectNews();
}

void Solver::start() {
    isWanted_ = true;
    collectNews();
    emit started();
    if (known_ && known_->proved.isOver)
        return emit finished();
    recall_.cancel();
    mailbox_ = std::make_shared<Mailbox>();
    mailbox_->origin = document_.origin();
    clock_ = {};
    search_.start(
        [&results = results_, puzzle = document_.puzzle(), key = key_, mailbox = mailbox_,
         clock = clock_](const std::stop_token& stop) {
            const auto about = [&](const AnyPuzzle& other) {
                return results.load(resultKeyOf(other), stop);
            };
            const Result known = about(puzzle);
            if (known.proved.isOver)
                return true;
            const auto onProgress = [&](const Progress& progress) {
                const std::scoped_lock lock(mailbox->mutex);
                mailbox->progress = progress;
            };
            const auto onFound = [&](const Result& found) {
                if (results.learn(key, found))
                    mailbox->hasLearnt = true;
            };
            const auto onActivity = [&](const Activity& activity) {
                const std::scoped_lock lock(mailbox->mutex);
                mailbox->activity = activity;
            };
            any::search(puzzle,
                        {merged(known, any::inherited(puzzle, about)),
                         Deadline({.stop = stop, .onProgress = onProgress}), onFound, onActivity});
            results.learn(key, {.seconds = known.seconds + clock.elapsed().count()});
            return !stop.stop_requested();
        },
        [this](bool ranToEnd) {
            collectNews();
            if (ranToEnd)
                emit finished();
        });
}

void Solver::collectNews() {
    if (mailbox_) {
        if (mailbox_->hasLearnt.exchange(false))
            mailbox_->origin->hasBetterAnswer = true;
        const std::scoped_lock lock(mailbox_->mutex);
        progress_ = mailbox_->progress;
        activity_ = mailbox_->activity;
    }
    known_ = isWanted_ ? results_.about(key_) : nullptr;
    emit changed();
}

void Solver::learn(const Result& found) {
    if (results_.learn(key_, found))
        document_.origin()->hasBetterAnswer = true;
    isWanted_ = true;
    collectNews();
}

void Solver::recall(const std::optional<Saved>& brought) {
    recall_.cancel(); // Or the last one could check what is brought, beside this one.
    if (brought)
        results_.learn(key_, restored(*brought));
    isWanted_ = true;
    collectNews();
    if (isRunning())
        return;
    isRecalling_ = true;
    recall_.start(
        [this, puzzle = document_.puzzle(), key = key_](const std::stop_token& stop) {
            const Result known = results_.load(key, stop);
            recall_.tell(stop, [this] {
                isRecalling_ = false;
                collectNews();
            });
            if (!stop.stop_requested() && awaitsCheck(known))
                any::search(puzzle, {{known.answers, known.proved},
                                     Deadline({.stop = stop, .timeLimit = recheckLimit}),
                                     [&](const Result& found) { results_.learn(key, found); },
                                     [](const Activity&) {}});
            return true;
        },
        [](bool) {});
}

} // namespace gridwright::ui
