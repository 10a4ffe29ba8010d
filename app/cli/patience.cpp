#include "cli/patience.h"

#include <QScopeGuard>

#include <cerrno>
#include <climits>
#include <fcntl.h>
#include <poll.h>
#include <string>
#include <sys/stat.h>
#include <unistd.h>

namespace gridwright::cli {

namespace {

/// What the other end gets however short the limit is.
constexpr std::chrono::seconds pipeGrace{1};

bool becomesReady(int descriptor, short event) {
    constexpr int pollMilliseconds = 50;
    pollfd wanted{descriptor, event, 0};
    return ::poll(&wanted, 1, pollMilliseconds) > 0;
}

mode_t typeOf(int descriptor) {
    struct stat status {};
    return ::fstat(descriptor, &status) == 0 ? status.st_mode : 0;
}

} // namespace

Patience::Patience(std::stop_token stop, std::optional<std::chrono::duration<double>> timeLimit)
    : stop_(std::move(stop)), timeLimit_(timeLimit) {}

bool Patience::isPastLimit() const {
    return timeLimit_ && Clock::now() - start_ > *timeLimit_;
}

bool Patience::waitToRead(int descriptor) const {
    while (!stop_.stop_requested()) {
        if (isPastLimit() && Clock::now() - start_ > pipeGrace && !S_ISREG(typeOf(descriptor)))
            break;
        if (becomesReady(descriptor, POLLIN))
            return true;
    }
    return false;
}

bool Patience::waitToWrite(int descriptor) const {
    for (Clock::time_point since = Clock::now(); !becomesReady(descriptor, POLLOUT);) {
        if (!stop_.stop_requested() && !isPastLimit())
            since = Clock::now();
        else if (Clock::now() - since > pipeGrace)
            return false;
    }
    return true;
}

int Patience::write(int descriptor, std::string_view bytes) const {
    // Other programs share the descriptor, so it must stay a blocking one. A pipe can be opened
    // again. Whatever else is ready takes PIPE_BUF bytes without blocking, though that is slower.
    const mode_t type = typeOf(descriptor);
    const std::string link = "/proc/self/fd/" + std::to_string(descriptor);
    const int own = S_ISFIFO(type) ? ::open(link.c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC) : -1;
    const auto closing = qScopeGuard([own] {
        if (own >= 0)
            ::close(own);
    });
    const std::size_t piece = own >= 0 || S_ISREG(type) ? bytes.size() : PIPE_BUF;
    while (!bytes.empty()) {
        if (!waitToWrite(descriptor))
            return ETIMEDOUT;
        const ssize_t written =
            ::write(own >= 0 ? own : descriptor, bytes.data(), std::min(piece, bytes.size()));
        if (written >= 0)
            bytes.remove_prefix(written);
        else if (errno != EAGAIN && errno != EINTR)
            return errno;
    }
    return 0;
}

} // namespace gridwright::cli
