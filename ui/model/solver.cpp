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
    std::mutex mutex;
    Progress progress;
    AnswerPtr answer;
};

Solver::Solver(const Document& document) : document_(document) {
    poll_.setInterval(pollInterval);
    connect(&poll_, &QTimer::timeout, this, &Solver::collectNews);
    connect(&document, &Document::questionChanged, this, [this] {
        search_.cancel();
        recheck_.cancel();
    });
    connect(&search_, &Job::runningChanged, this, [this] {
        isRunning() ? poll_.start() : poll_.stop();
        emit changed();
    });
    connect(&search_, &Job::failed, this, &Solver::failed);
}

AnswerPtr Solver::answer() const {
    return answer_ && answer_->question() == document_.question() ? answer_ : nullptr;
}

std::optional<double> Solver::seconds() const {
    return isRunning() ? static_cast<double>(clock_.elapsed()) / 1e3 : seconds_;
}

void Solver::start() {
    recheck_.cancel();
    answer_.reset();
    seconds_.reset();
    progress_ = {};
    mailbox_ = std::make_shared<Mailbox>();
    clock_.start();
    search_.start(
        [rules = &document_.rules(), question = document_.question(),
         mailbox = mailbox_](const std::stop_token& stop) {
            const auto onProgress = [&](const Progress& progress) {
                const std::scoped_lock lock(mailbox->mutex);
                mailbox->progress = progress;
            };
            return rules->solve(question, {.stop = stop, .onProgress = onProgress},
                                [&](AnswerPtr better) {
                                    const std::scoped_lock lock(mailbox->mutex);
                                    mailbox->answer.swap(better);
                                });
        },
        [this](const AnswerPtr& answer) {
            answer_ = answer;
            seconds_ = static_cast<double>(clock_.nsecsElapsed()) / 1e9;
            mailbox_.reset();
            emit changed();
            if (!search_.wasStopped())
                emit finished();
        });
}

void Solver::collectNews() {
    {
        const std::scoped_lock lock(mailbox_->mutex);
        progress_ = mailbox_->progress;
        answer_ = mailbox_->answer;
    }
    emit changed();
}

void Solver::adopt(const AnswerPtr& saved) {
    search_.cancel();
    answer_ = saved;
    seconds_.reset();
    emit changed();
    recheck_.start(
        [saved](const std::stop_token& stop) {
            return saved->rechecked({.stop = stop, .timeLimit = recheckLimit});
        },
        [this](const AnswerPtr& rechecked) {
            if (rechecked) {
                answer_ = rechecked;
                emit changed();
            }
        });
}

} // namespace gridwright::ui
