#pragma once

#include <QObject>

#include <functional>
#include <stop_token>

namespace gridwright::ui {

/// Runs work on a thread of its own, and hands the result back on the owner's. Each run has a
/// number, and a result that arrives under an old number is dropped.
class Job : public QObject {
    Q_OBJECT

public:
    ~Job() override;

    /// Cancels any earlier run. `work` takes a stop token, and `done` takes what it returns.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        launch([work, done](const std::stop_token& stop) -> Delivery {
            return [done, result = work(stop)] { done(result); };
        });
    }

    /// Asks the work to end early. Its result still arrives.
    void stop() { stop_.request_stop(); }
    /// Stops the work and drops its result, without waiting for it.
    void cancel();
    bool isRunning() const { return running_; }
    bool wasStopped() const { return stop_.stop_requested(); }

signals:
    void runningChanged();
    /// The work threw.
    void failed(const QString& cause);

private:
    using Delivery = std::function<void()>;

    void launch(const std::function<Delivery(const std::stop_token&)>& work);

    std::stop_source stop_;
    quint64 number_ = 0;
    bool running_ = false;
};

} // namespace gridwright::ui
