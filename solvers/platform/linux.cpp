#include "platform/posix.h"
#include "platform/printing.h"

#include <climits>
#include <csignal>
#include <dlfcn.h>
#include <fcntl.h>
#include <filesystem>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace gridwright::platform {

bool becomesReady(int descriptor, Direction direction, std::chrono::milliseconds within) {
    pollfd wanted{descriptor, static_cast<short>(direction == Direction::In ? POLLIN : POLLOUT), 0};
    return ::poll(&wanted, 1, static_cast<int>(within.count())) > 0;
}

std::size_t roomIn(int descriptor) {
    int unread = 0;
    const int capacity = ::fcntl(descriptor, F_GETPIPE_SZ);
    const bool isEmpty = capacity > 0 && ::ioctl(descriptor, FIONREAD, &unread) == 0 && unread == 0;
    return isEmpty ? capacity : PIPE_BUF;
}

int flushToDisk(int descriptor) {
    return ::fsync(descriptor);
}

rlim_t mostOpenFiles(rlim_t hardLimit) {
    return hardLimit;
}

void adoptOrphans() {
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
}

// Not every kernel lists a task's children, but each says whether a process is one.
std::vector<std::int64_t> children() {
    std::vector<std::int64_t> found;
    std::error_code unlisted;
    for (const auto& entry : std::filesystem::directory_iterator("/proc", unlisted)) {
        const auto process =
            static_cast<pid_t>(std::strtol(entry.path().filename().c_str(), nullptr, 10));
        if (siginfo_t state{};
            process > 0 && ::waitid(P_PID, process, &state, WEXITED | WNOHANG | WNOWAIT) == 0)
            found.push_back(process);
    }
    return found;
}

void dieWithParent() {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
}

// Qt has loaded CUPS if it printed through it, so the programs need not link it.
std::optional<std::string> printRefusal() {
    constexpr int firstErrorStatus = 0x400;
    void* cups = ::dlopen("libcups.so.2", RTLD_LAZY | RTLD_NOLOAD);
    if (!cups)
        return std::nullopt;
    const auto status = reinterpret_cast<int (*)()>(::dlsym(cups, "cupsLastError"));
    const auto words = reinterpret_cast<const char* (*)()>(::dlsym(cups, "cupsLastErrorString"));
    std::optional<std::string> refusal;
    if (status() >= firstErrorStatus)
        refusal = words() ? words() : "";
    ::dlclose(cups);
    return refusal;
}

} // namespace gridwright::platform
