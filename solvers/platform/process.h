#pragma once

#include <cstdint>
#include <functional>
#include <vector>

/// Settings of the whole process, which only a program may change.
namespace gridwright::platform {

/// The first call of a program. After it the standard streams carry plain bytes, a write past the
/// file-size limit fails like any other, and as many files can be open as the system allows.
void prepareProcess();

enum class Signal {
    Interrupt, ///< Ctrl-C.
    Terminate, ///< A polite kill, or Ctrl-Break.
    HangUp,    ///< The terminal has closed.
};

/// From now on, each of these signals calls `handle` on a thread of its own, where anything is
/// safe. One that is being ignored, as under nohup, stays so. Call it once. Throws
/// std::system_error if the thread cannot start.
void catchSignals(const std::vector<Signal>& wanted, std::function<void(Signal)> handle);

/// Keeps all that descends from a child within reach. Make one before the child starts.
class Reaper {
public:
    /// Throws std::system_error if the system refuses.
    Reaper();
    /// For the child to call between fork and exec. It then has a process group of its own.
    static void prepareChild();
    /// Ends all that the child has left running. The child itself must have been waited for.
    void endAllFrom(std::int64_t child) const;

private:
    std::vector<std::int64_t> spared_; ///< A shell may have left this process other children.
};

/// Ends the process as the signal would have, had it not been caught.
[[noreturn]] void dieOf(Signal signal);

} // namespace gridwright::platform
