#include "platform/process.h"
#include "ui/files/session.h"

#include <thread>

namespace gridwright::ui {

Termination& Termination::instance() {
    static auto* const only = new Termination;
    return *only;
}

void Termination::catchSignals() {
    using platform::Signal;
    platform::catchSignals(
        {Signal::Interrupt, Signal::Terminate, Signal::HangUp}, [this](Signal signal) {
            QMetaObject::invokeMethod(this, [this, signal] {
                emit imminent();
                platform::dieOf(signal);
            });
            std::this_thread::sleep_for(std::chrono::seconds(10)); // The window is stuck.
            platform::dieOf(signal);
        });
}

} // namespace gridwright::ui
