#include "cli/console.h"

#include "cli/failure.h"

#include <cstdio>
#include <unistd.h>

namespace gridwright::cli {

namespace {

constexpr const char* clearLine = "\r\033[K";

void print(const QString& text) {
    std::fputs(text.toLocal8Bit().constData(), stderr);
}

} // namespace

Console::Console() : isTerminal_(::isatty(STDERR_FILENO) != 0) {}

Console::~Console() {
    const auto paused = pause();
}

void Console::say(const QString& message) {
    const auto paused = pause();
    print("gridwright-cli: " + message + u'\n');
}

void Console::note(const QString& source, const QStringList& notes) {
    for (const QString& note : notes)
        say(Message::tr("%1: note: %2").arg(source, note));
}

void Console::showProgress(const QString& text) {
    // The search must not wait here for output that is waiting for its reader.
    if (const std::unique_lock lock(mutex_, std::try_to_lock); lock) {
        print(clearLine + text);
        showsProgress_ = true;
    }
}

std::unique_lock<std::mutex> Console::pause() {
    std::unique_lock lock(mutex_);
    if (showsProgress_)
        print(clearLine);
    showsProgress_ = false;
    return lock;
}

} // namespace gridwright::cli
