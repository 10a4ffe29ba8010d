#include "cli/frame/console.h"

#include "cli/frame/failure.h"
#include "formats/file_name.h"

namespace gridwright::cli {

namespace {

constexpr const char* clearLine = "\r\033[K";

} // namespace

Console::~Console() {
    const auto paused = pause();
}

void Console::say(const QString& message) {
    QStringList lines = message.split(u'\n');
    for (QString& line : lines)
        line = formats::printable(line);
    const auto paused = pause();
    print("gridwright-cli: " + lines.join(u'\n') + u'\n');
}

void Console::note(const QString& source, const QStringList& notes) {
    for (const QString& note : notes)
        say(Message::tr("%1: note: %2").arg(formats::printable(source), note));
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

bool Console::write(const platform::File& file, std::string_view bytes) const {
    while (!bytes.empty()) {
        const std::optional<std::size_t> written =
            file.writeSome(bytes, [this, since = deadline_.elapsed()]() mutable {
                if (!deadline_.hasPassed())
                    since = deadline_.elapsed();
                return deadline_.elapsed() - since > pipeGrace;
            });
        if (!written)
            return false;
        bytes.remove_prefix(*written);
    }
    return true;
}

void Console::print(const QString& text) {
    try {
        isStalled_ = isStalled_ || !write(errors_, text.toStdString());
    } catch (const std::system_error&) { // There is nowhere left to say so.
    }
}

} // namespace gridwright::cli
