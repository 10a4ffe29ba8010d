#include "common/monitor.h"

#include <algorithm>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace gridwright {

namespace {
constexpr std::chrono::milliseconds reportInterval{50};
}

Control Deadline::control() const {
    Control rest = control_;
    if (rest.timeLimit)
        rest.timeLimit = std::max(Seconds(0), *rest.timeLimit - elapsed());
    return rest;
}

Deadline Deadline::within(Seconds most) const {
    Control part = control();
    part.timeLimit = std::min(most, part.timeLimit.value_or(most));
    return Deadline(part);
}

Deadline Deadline::share(double fraction) const {
    Control part = control();
    if (part.timeLimit)
        *part.timeLimit *= fraction;
    return Deadline(part);
}

bool Deadline::hasPassed() const {
    return isStopped() || (control_.timeLimit && elapsed() >= *control_.timeLimit);
}

Monitor::Monitor(const Control& control) : control_(control), deadline_(control) {}

bool Monitor::shouldStop() {
    if (deadline_.hasPassed())
        stop();
    return stopped();
}

void Monitor::report(const Progress& progress) {
    if (!control_.onProgress)
        return;
    const std::unique_lock lock(callbackMutex_, std::try_to_lock);
    if (!lock || elapsed() < nextReport_)
        return;
    nextReport_ = elapsed() + reportInterval;
    control_.onProgress(progress);
}

int Monitor::threads() const {
    if (control_.threads > 0)
        return control_.threads;
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void runWorkers(int count, Monitor& monitor, const std::function<void(int worker)>& work) {
    std::exception_ptr failure;
    std::once_flag failed;
    const auto guarded = [&](int worker) {
        try {
            work(worker);
        } catch (...) {
            monitor.stop();
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };
    {
        std::vector<std::jthread> others;
        try {
            for (int worker = 1; worker < count; ++worker)
                others.emplace_back(guarded, worker);
        } catch (const std::system_error& error) {
            monitor.stop();
            throw std::system_error(error.code(), "too little memory, or too many threads, to "
                                                  "start another search thread");
        } catch (...) {
            monitor.stop();
            throw;
        }
        guarded(0);
    }
    if (failure)
        std::rethrow_exception(failure);
}

void runInOrder(int count, Monitor& monitor, const std::function<bool(int index)>& job) {
    std::atomic<int> next = 0;
    runWorkers(std::min(monitor.threads(), count), monitor, [&](int) {
        for (int index = next++; index < count; index = next++)
            if (monitor.shouldStop() || job(index))
                next = count;
    });
}

} // namespace gridwright
