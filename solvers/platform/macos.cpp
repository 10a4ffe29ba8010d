#include "platform/posix.h"
#include "platform/printing.h"

#include <algorithm>
#include <cerrno>
#include <climits>
#include <fcntl.h>
#include <sys/select.h>
#include <unistd.h>

namespace gridwright::platform {

// Here poll() does not work on a terminal.
bool becomesReady(int descriptor, Direction direction, std::chrono::milliseconds within) {
    if (descriptor >= FD_SETSIZE)
        return true;
    fd_set wanted;
    FD_ZERO(&wanted);
    FD_SET(descriptor, &wanted);
    timeval limit{static_cast<time_t>(within.count() / 1000),
                  static_cast<suseconds_t>(within.count() % 1000 * 1000)};
    const int ready = ::select(descriptor + 1, direction == Direction::In ? &wanted : nullptr,
                               direction == Direction::Out ? &wanted : nullptr, nullptr, &limit);
    // After any other error, the read or the write will name it.
    return ready > 0 || (ready < 0 && errno != EINTR);
}

std::size_t roomIn(int /*descriptor*/) {
    return PIPE_BUF;
}

// Here fsync() leaves the data in the drive's cache, but it is all that a network disk has.
int flushToDisk(int descriptor) {
    return ::fcntl(descriptor, F_FULLFSYNC) == 0 ? 0 : ::fsync(descriptor);
}

rlim_t mostOpenFiles(rlim_t hardLimit) {
    return std::min<rlim_t>(hardLimit, OPEN_MAX);
}

// Here an orphan always goes to launchd, so only the process group is within reach.
void adoptOrphans() {}

std::vector<std::int64_t> children() {
    return {};
}

void dieWithParent() {}

std::optional<std::string> printRefusal() {
    return std::nullopt;
}

} // namespace gridwright::platform
