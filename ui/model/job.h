#pragma once

#include "ui/look/names.h"

#include <QObject>

#include <atomic>
#include <functional>
#include <future>
#include <list>
#include <mutex>
#include <stdexcept>
#include <stop_token>
#include <thread>
#include <vector>

namespace gridwright::ui {

/// Thrown by work that cannot be done as asked. It says why, and what to do instead.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(const QString& reason) : std::runtime_error(reason.toStdString()) {}
};

/// Runs work on a thread of its own, and hands the result back on the owner's. Each run has a
/// number, and a result that arrives under an old number is dropped. Data passes between the
/// threads by the standard library alone, so that ThreadSanitizer can follow it.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject* parent = nullptr);
    ~Job() override;

    /// Cancels any earlier run. `work` takes a stop token, and `done` takes what it returns.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        launch([work, done](const std::stop_token& stop) -> Delivery {
            return [done, result = work(stop)] { done(result); };
        });
    }

    /// For the work to call, with its own stop token. `show` runs on the owner's thread before the
    /// result arrives, unless that run has been cancelled.
    void tell(const std::stop_token& stop, std::function<void()> show);

    /// Asks the work to end early. Its result still arrives.
    void stop() { stop_.request_stop(); }
    /// Stops the work and drops its result, without waiting for it.
    void cancel();
    /// Cancels, and waits until no run is left.
    void cancelAndWait();
    bool isRunning() const { return running_; }
    /// Stops every job of the program and waits for it, so that none is cut off in mid-write.
    static void finishAll();

signals:
    void runningChanged();
    /// Any run is over, even one that was cancelled.
    void threadEnded();
    /// The work threw, or its thread could not start. The cause is a whole sentence.
    void failed(const QString& cause);
    void woken(QPrivateSignal);
    void told(QPrivateSignal);

private:
    using Delivery = std::function<void()>;

    struct Run {
        quint64 number = 0;
        std::function<Delivery(const std::stop_token&)> work;
        Delivery delivery;
        std::atomic<bool> isOver = false;
        std::jthread thread;
    };

    struct News {
        std::stop_token from;
        Delivery show;
    };

    void launch(const std::function<Delivery(const std::stop_token&)>& work);
    void perform(Run& run, const std::stop_token& stop);
    void failForLackOfThreads(Run& run);
    void end(Run& run);
    void wait();
    void collect();
    void showNews();

    std::mutex newsMutex_;
    std::vector<News> news_;
    std::list<Run> runs_;
    std::stop_source stop_;
    quint64 number_ = 0;
    bool running_ = false;
};

/// Keeps windows painted and timers running, and holds keys and clicks back, until `isDone` says
/// so.
void keepAliveUntil(const std::function<bool(std::chrono::milliseconds patience)>& isDone);

/// Runs the work on a worker, for a command whose next step needs it, such as reading a file.
template <typename Work>
auto awaited(const Work& work) {
    std::future result = std::async(work); // Deferred if no thread can start.
    keepAliveUntil(
        [&](auto patience) { return result.wait_for(patience) != std::future_status::timeout; });
    return result.get();
}

} // namespace gridwright::ui
