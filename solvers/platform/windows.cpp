#include "platform/file.h"
#include "platform/printing.h"
#include "platform/process.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>
#include <fcntl.h>
#include <io.h>
#include <string>
#include <sys/stat.h>
#include <system_error>
#include <utility>
#include <windows.h>

#ifdef __GLIBCXX__
#include <cxxabi.h>

// An ending thread cleans up in the order of first use. Unless destructors come first, Qt's
// thread-local objects are freed before they are destroyed (GCC's bug 80816).
[[gnu::constructor(101)]] static void destroyThreadLocalsFirst() {
    abi::__cxa_thread_atexit([](void*) {}, nullptr, nullptr);
}
#endif

namespace gridwright::platform {

namespace {

[[noreturn]] void fail(DWORD error) {
    if (error == ERROR_SHARING_VIOLATION) // The C++ library would call it a lack of permission.
        throw std::system_error(std::make_error_code(std::errc::device_or_resource_busy));
    throw std::system_error(static_cast<int>(error), std::system_category());
}

int checked(int result) {
    if (result < 0)
        fail(_doserrno);
    return result;
}

HANDLE handleOf(int descriptor) {
    return reinterpret_cast<HANDLE>(::_get_osfhandle(descriptor));
}

int flagsFor(File::Access access) {
    if (access == File::Access::Read)
        return _O_RDONLY;
    return access == File::Access::Write ? _O_WRONLY : _O_WRONLY | _O_CREAT | _O_EXCL;
}

/// A pipe cannot be asked whether it is ready, so the call blocks, and a timer cancels it.
class Watchdog {
public:
    Watchdog(HANDLE file, const File::GiveUp& giveUp) : file_(file), giveUp_(giveUp) {
        constexpr DWORD milliseconds = 50;
        if (!::CreateTimerQueueTimer(&timer_, nullptr, look, this, milliseconds, milliseconds,
                                     WT_EXECUTEINTIMERTHREAD))
            fail(::GetLastError());
    }
    ~Watchdog() { ::DeleteTimerQueueTimer(nullptr, timer_, INVALID_HANDLE_VALUE); }

private:
    static void CALLBACK look(void* watchdog, BOOLEAN /*fired*/) {
        if (const auto* self = static_cast<const Watchdog*>(watchdog); self->giveUp_())
            ::CancelIoEx(self->file_, nullptr);
    }

    HANDLE file_;
    const File::GiveUp& giveUp_;
    HANDLE timer_ = nullptr;
};

/// A console takes UTF-16, whatever its code page.
void writeToConsole(HANDLE console, std::string_view utf8) {
    std::wstring text(utf8.size(), L'\0');
    const auto size = static_cast<int>(utf8.size());
    const int length = ::MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, text.data(), size);
    if (DWORD written = 0; !::WriteConsoleW(console, text.data(), length, &written, nullptr))
        fail(::GetLastError());
}

struct Catcher {
    std::vector<Signal> wanted;
    std::function<void(Signal)> handle;
};
std::atomic<const Catcher*> catcher = nullptr; // Never freed: an event may come during the exit.

BOOL WINAPI forward(DWORD event) {
    const Signal signal = event == CTRL_C_EVENT       ? Signal::Interrupt
                          : event == CTRL_BREAK_EVENT ? Signal::Terminate
                                                      : Signal::HangUp;
    const Catcher& caught = *catcher;
    if (std::ranges::count(caught.wanted, signal) == 0)
        return FALSE;
    caught.handle(signal);
    return TRUE;
}

/// A child joins the job of its parent. It then ends with this process, and a crash opens no
/// dialog.
HANDLE ownJob() {
    static const HANDLE only = [] {
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
        limits.BasicLimitInformation.LimitFlags =
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
        const HANDLE job = ::CreateJobObjectW(nullptr, nullptr);
        if (!job ||
            !::SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits,
                                       sizeof limits) ||
            !::AssignProcessToJobObject(job, ::GetCurrentProcess()))
            throw std::system_error(static_cast<int>(::GetLastError()), std::system_category(),
                                    "Windows refused a job object for the program");
        return job;
    }();
    return only;
}

} // namespace

File::File(const Path& path, Access access)
    : descriptor_(checked(::_wopen(path.c_str(), flagsFor(access) | _O_BINARY | _O_NOINHERIT,
                                   _S_IREAD | _S_IWRITE))) {}

File::~File() {
    if (isOwned_)
        ::_close(descriptor_);
}

void File::close() {
    if (std::exchange(isOwned_, false))
        checked(::_close(descriptor_));
}

bool File::isTerminal() const {
    DWORD mode = 0;
    return ::GetConsoleMode(handleOf(descriptor_), &mode) != 0;
}

std::optional<std::size_t> File::readSome(std::span<char> buffer, const GiveUp& giveUp) const {
    const HANDLE file = handleOf(descriptor_);
    const Watchdog watchdog(file, giveUp);
    DWORD count = 0;
    ::SetLastError(ERROR_SUCCESS); // Ctrl-C at a console ends the read as a success, with an error.
    const BOOL isRead =
        ::ReadFile(file, buffer.data(), static_cast<DWORD>(buffer.size()), &count, nullptr);
    const DWORD error = ::GetLastError();
    if (error == ERROR_OPERATION_ABORTED)
        return std::nullopt;
    if (!isRead && error != ERROR_BROKEN_PIPE)
        fail(error);
    return count;
}

std::optional<std::size_t> File::writeSome(std::string_view bytes, const GiveUp& giveUp) const {
    const HANDLE file = handleOf(descriptor_);
    if (isTerminal()) {
        writeToConsole(file, bytes);
        return bytes.size();
    }
    // Small pieces tell a slow reader from a stalled one.
    const bool isPipe = ::GetFileType(file) == FILE_TYPE_PIPE;
    bytes = bytes.substr(0, isPipe ? 4 << 10 : 1 << 24);
    std::optional<Watchdog> watchdog;
    if (isPipe)
        watchdog.emplace(file, giveUp);
    if (DWORD count = 0;
        ::WriteFile(file, bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr))
        return count;
    const DWORD error = ::GetLastError();
    if (error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED)
        std::_Exit(141); // What a shell reports for SIGPIPE.
    if (error != ERROR_OPERATION_ABORTED)
        fail(error);
    return std::nullopt;
}

void File::sync() const {
    if (!::FlushFileBuffers(handleOf(descriptor_)))
        fail(::GetLastError());
}

// No open file can be replaced, and a virus scanner opens each new one for a moment.
void replaceFile(const Path& from, const Path& to) {
    constexpr DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (DWORD pause = 1; !::MoveFileExW(from.c_str(), to.c_str(), flags); pause *= 2) {
        if (const DWORD error = ::GetLastError(); pause > 1000)
            fail(error == ERROR_ACCESS_DENIED ? ERROR_SHARING_VIOLATION : error);
        ::Sleep(pause);
    }
}

const char* endOfInputKey() {
    return "Ctrl-Z";
}

void prepareProcess() {
    for (const int descriptor : {0, 1, 2})
        ::_setmode(descriptor, _O_BINARY);
    // The progress line is erased by an escape sequence.
    const HANDLE errors = ::GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; ::GetConsoleMode(errors, &mode))
        ::SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void catchSignals(const std::vector<Signal>& wanted, std::function<void(Signal)> handle) {
    catcher = new Catcher{wanted, std::move(handle)};
    if (!::SetConsoleCtrlHandler(forward, TRUE))
        fail(::GetLastError());
}

Reaper::Reaper() : spared_{::GetCurrentProcessId()} {
    ownJob();
}

void Reaper::prepareChild() {}

void Reaper::endAllFrom(std::int64_t /*child*/) const {
    for (bool hasEndedOne = true; std::exchange(hasEndedOne, false);) {
        struct {
            DWORD assigned;
            DWORD listed;
            std::array<ULONG_PTR, 256> ids;
        } job{};
        ::QueryInformationJobObject(ownJob(), JobObjectBasicProcessIdList, &job, sizeof job,
                                    nullptr);
        for (const ULONG_PTR id : std::span(job.ids).first(job.listed)) {
            if (std::ranges::count(spared_, static_cast<std::int64_t>(id)) > 0)
                continue;
            if (const HANDLE process =
                    ::OpenProcess(PROCESS_TERMINATE | SYNCHRONIZE, FALSE, static_cast<DWORD>(id))) {
                hasEndedOne |= ::TerminateProcess(process, 1) &&
                               ::WaitForSingleObject(process, INFINITE) == WAIT_OBJECT_0;
                ::CloseHandle(process);
            }
        }
    }
}

void dieOf(Signal /*signal*/) {
    std::_Exit(static_cast<int>(CONTROL_C_EXIT));
}

std::optional<std::string> printRefusal() {
    return std::nullopt;
}

} // namespace gridwright::platform
