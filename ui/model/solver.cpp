#include "ui/model/solver.h"

#include <mutex>

namespace gridwright::ui {

using namespace std::chrono_literals;

namespace {
constexpr auto pollInterval = 100ms;
constexpr auto recheckLimit = 3s;
} // namespace

/// The worker leaves only its latest news here, so a chatty search cannot flood the event loop.
struct Solver::Mailbox {
    std::shared_ptr<Origin> origin; ///< Of the puzzle that is being searched. Not for the worker.
    std::mutex mutex;
    Progress progress;
    Activity activity;
    std::atomic<bool> hasLearnt = false;
};

Solver::Solver(const Document& document, Shelf& shelf) : document_(document), shelf_(shelf) {
    poll_.setInterval(pollInterval);
    connect(&poll_, &QTimer::timeout, this, &Solver::collectNews);
    connect(&document, &Document::puzzleChanged, this, [this](bool byUndoOrRedo) {
        isWanted_ = byUndoOrRedo;
        // Neither may signal while the result is the last puzzle's.
        lookUp();
        search_.cancel();
        recheck_.cancel();
    });
    connect(&search_, &Job::runningChanged, this, [this] {
        isRunning() ? poll_.start() : poll_.stop();
        collectNews();
    });
    // A search that an edit has ended still has its last findings to leave.
    connect(&search_, &Job::threadEnded, this, &Solver::collectNews);
    connect(&search_, &Job::failed, this, &Solver::failed);
}

double Solver::seconds() const {
    return known_.seconds + (isRunning() ? static_cast<double>(clock_.elapsed()) / 1e3 : 0);
}

bool Solver::isPaused() const {
    return !isRunning() && result() && any::canContinue(*result());
}

void Solver::lookUp() {
    known_ = isWanted_ ? knowledge_.about(document_.puzzle()) : Knowledge::Entry();
}

bool Solver::learn(const AnyResult& found) {
    const bool adds = knowledge_.learn(found);
    shelve(found, 0);
    return adds;
}

void Solver::shelve(const AnyResult& result, AnswerIndex shown) {
    const std::scoped_lock lock(shelving_);
    if (const ResultPtr latest = knowledge_.about(any::puzzleOfResult(result)).result)
        shelf_.keep(
            Finding{latest, shown > 0 ? any::findAnswer(*latest, result, shown).value_or(0) : 0});
}

std::optional<Finding> Solver::takeFromShelf(const AnyPuzzle& puzzle) {
    std::optional<Finding> kept = shelf_.findingAbout(puzzle);
    if (kept)
        knowledge_.learn(*kept->result);
    return kept;
}

ResultPtr Solver::allAbout(const AnyPuzzle& puzzle) {
    if (!knowledge_.about(puzzle).result)
        takeFromShelf(puzzle);
    return knowledge_.about(puzzle).result;
}

void Solver::forget(const AnyPuzzle& puzzle) {
    recheck_.cancelAndWait();
    if (!isRunning() || puzzle != document_.puzzle())
        knowledge_.forget(puzzle);
    collectNews();
}

void Solver::finish() {
    search_.cancelAndWait();
    collectNews();
}

void Solver::start() {
    isWanted_ = true;
    collectNews();
    if (result() && any::isFinal(*result()))
        return emit finished();
    mailbox_ = std::make_shared<Mailbox>();
    mailbox_->origin = document_.sharedOrigin();
    clock_.start();
    search_.start(
        [this, puzzle = document_.puzzle(), mailbox = mailbox_,
         clock = clock_](const std::stop_token& stop) {
            const auto onProgress = [&](const Progress& progress) {
                const std::scoped_lock lock(mailbox->mutex);
                mailbox->progress = progress;
            };
            if (const ResultPtr known = allAbout(puzzle); known && any::isFinal(*known))
                return true;
            for (const AnyResult& result :
                 any::inherited(puzzle, std::bind_front(&Solver::allAbout, this)))
                knowledge_.learn(result);
            any::search(puzzle, allAbout(puzzle),
                        Deadline({.stop = stop, .onProgress = onProgress}),
                        {[&](const AnyResult& found) {
                             if (learn(found))
                                 mailbox->hasLearnt = true;
                         },
                         [&](const Activity& activity) {
                             const std::scoped_lock lock(mailbox->mutex);
                             mailbox->activity = activity;
                         }});
            knowledge_.addTime(puzzle, static_cast<double>(clock.nsecsElapsed()) / 1e9);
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
    lookUp();
    emit changed();
}

std::optional<Finding> Solver::recall(const std::optional<Finding>& fromFile) {
    const std::optional<Finding> kept = takeFromShelf(document_.puzzle());
    if (fromFile)
        learn(*fromFile->result);
    isWanted_ = true;
    collectNews();
    if (result() && !isRunning() && !any::isFinal(*result()))
        recheck_.start(
            [this, known = result()](const std::stop_token& stop) {
                const auto checked =
                    any::recheck(*known, Deadline({.stop = stop, .timeLimit = recheckLimit}));
                return checked && learn(*checked);
            },
            [this](bool /*hasLearnt*/) { collectNews(); });
    return fromFile ? fromFile : kept;
}

} // namespace gridwright::ui
