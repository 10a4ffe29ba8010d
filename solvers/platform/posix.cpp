// What Linux and macOS share.

#include "platform/posix.h"

#include "platform/file.h"
#include "platform/process.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <fcntl.h>
#include <sys/wait.h>
#include <system_error>
#include <thread>
#include <unistd.h>
#include <utility>

namespace gridwright::platform {

namespace {

template <typename Result>
Result checked(Result result) {
    if (result < 0)
        throw std::system_error(errno, std::generic_category());
    return result;
}

int flagsFor(File::Access access) {
    if (access == File::Access::Read)
        return O_RDONLY | O_NONBLOCK;
    return access == File::Access::Write ? O_WRONLY : O_WRONLY | O_CREAT | O_EXCL;
}

/// Makes a read or a write once it will not block.
template <typename Transfer>
std::optional<std::size_t> whenReady(int descriptor, Direction direction,
                                     const File::GiveUp& giveUp, const Transfer& transfer) {
    do {
        if (becomesReady(descriptor, direction, std::chrono::milliseconds(50)))
            if (const ssize_t count = transfer(); count >= 0 || (errno != EAGAIN && errno != EINTR))
                return checked(count);
    } while (!giveUp());
    return std::nullopt;
}

void raiseUncaught(int number) {
    std::signal(number, SIG_DFL);
    std::raise(number);
}

constexpr std::array signalNumbers{SIGINT, SIGTERM, SIGHUP}; // In the order of Signal.
std::atomic<int> signalPipe = -1;

/// Next to nothing is safe in a handler, so it only wakes a thread.
template <Signal Caught>
void forward(int /*number*/) {
    const int error = errno;
    const auto byte = static_cast<char>(Caught);
    [[maybe_unused]] const ssize_t written = ::write(signalPipe, &byte, 1);
    errno = error;
}

} // namespace

File::File(const Path& path, Access access)
    : descriptor_(checked(::open(path.c_str(), flagsFor(access) | O_CLOEXEC, 0666))) {}

File::~File() {
    if (isOwned_)
        ::close(descriptor_);
}

void File::close() {
    if (std::exchange(isOwned_, false))
        checked(::close(descriptor_));
}

bool File::isTerminal() const {
    return ::isatty(descriptor_) != 0;
}

std::optional<std::size_t> File::readSome(std::span<char> buffer, const GiveUp& giveUp) const {
    return whenReady(descriptor_, Direction::In, giveUp,
                     [&] { return ::read(descriptor_, buffer.data(), buffer.size()); });
}

std::optional<std::size_t> File::writeSome(std::string_view bytes, const GiveUp& giveUp) const {
    const bool isFile = ::lseek(descriptor_, 0, SEEK_CUR) >= 0;
    return whenReady(descriptor_, Direction::Out, giveUp, [&] {
        // Other programs share a pipe, so it must stay a blocking one.
        const std::string_view piece = isFile ? bytes : bytes.substr(0, roomIn(descriptor_));
        const ssize_t count = ::write(descriptor_, piece.data(), piece.size());
        if (count < 0 && errno == EPIPE) // The signal was being ignored.
            raiseUncaught(SIGPIPE);
        return count;
    });
}

void File::sync() const {
    if (const int result = flushToDisk(descriptor_); errno != EINVAL) // Some disks cannot.
        checked(result);
}

void replaceFile(const Path& from, const Path& to) {
    std::filesystem::rename(from, to);
    try {
        File(to.has_parent_path() ? to.parent_path() : ".", File::Access::Read).sync();
    } catch (const std::system_error&) { // The file is replaced all the same.
    }
}

const char* endOfInputKey() {
    return "Ctrl-D";
}

void prepareProcess() {
    std::signal(SIGXFSZ, SIG_IGN);
    if (rlimit limit{}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = mostOpenFiles(limit.rlim_max);
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
}

void catchSignals(const std::vector<Signal>& wanted, std::function<void(Signal)> handle) {
    std::array<int, 2> ends{};
    checked(::pipe(ends.data()));
    for (int& end : ends) { // Neither may take the place of a standard stream that is closed.
        const int moved = checked(::fcntl(end, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
        ::close(std::exchange(end, moved));
    }
    ::fcntl(ends[1], F_SETFL, O_NONBLOCK);
    signalPipe = ends[1];
    std::thread([from = ends[0], handle = std::move(handle)] {
        for (char byte = 0; ::read(from, &byte, 1) == 1;)
            handle(static_cast<Signal>(byte));
    }).detach();

    constexpr std::array handlers{forward<Signal::Interrupt>, forward<Signal::Terminate>,
                                  forward<Signal::HangUp>};
    for (const Signal signal : wanted) {
        const auto index = static_cast<std::size_t>(signal);
        if (std::signal(signalNumbers[index], handlers[index]) == SIG_IGN)
            std::signal(signalNumbers[index], SIG_IGN);
    }
}

Reaper::Reaper() : spared_(children()) {
    adoptOrphans();
}

void Reaper::prepareChild() {
    ::setsid();
    dieWithParent();
}

// One that has left the group is adopted when its parent ends, and so on down.
void Reaper::endAllFrom(std::int64_t child) const {
    ::kill(-static_cast<pid_t>(child), SIGKILL);
    for (bool hasEndedOne = true; std::exchange(hasEndedOne, false);)
        for (const std::int64_t each : children())
            if (const auto orphan = static_cast<pid_t>(each);
                std::ranges::count(spared_, each) == 0)
                hasEndedOne |=
                    ::kill(orphan, SIGKILL) == 0 && ::waitpid(orphan, nullptr, 0) == orphan;
}

void dieOf(Signal signal) {
    const int number = signalNumbers[static_cast<std::size_t>(signal)];
    raiseUncaught(number);
    std::_Exit(128 + number); // The first process of a container survives its own signals.
}

} // namespace gridwright::platform
