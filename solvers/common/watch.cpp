#include "common/watch.h"

#include <algorithm>
#include <thread>

namespace gridwright {

namespace {
constexpr std::chrono::milliseconds reportInterval{50};
}

Watch::Watch(const Control& control) : control_(control) {}

bool Watch::shouldStop() {
    if (control_.stop.stop_requested() || (control_.timeLimit && elapsed() >= *control_.timeLimit))
        stop();
    return stopped();
}

void Watch::report(const Progress& progress) {
    if (!control_.onProgress)
        return;
    const std::unique_lock lock(callbackMutex_, std::try_to_lock);
    if (!lock || elapsed() < nextReport_)
        return;
    nextReport_ = elapsed() + reportInterval;
    control_.onProgress(progress);
}

int Watch::threads() const {
    if (control_.threads > 0)
        return control_.threads;
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

std::chrono::duration<double> Watch::elapsed() const {
    return std::chrono::steady_clock::now() - start_;
}

} // namespace gridwright
