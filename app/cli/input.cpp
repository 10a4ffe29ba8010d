#include "cli/input.h"

#include "format/message.h"
#include "format/panel_stream.h"

#include <QFileInfo>

#include <cerrno>
#include <poll.h>
#include <unistd.h>

namespace gridwright::cli {

Input::Input(const QString& path, Session& session)
    : session_(session), name_(path == u"-" ? Message::tr("standard input") : path), file_(path) {
    if (path != u"-" && QFileInfo(path).isDir())
        failToRead(qt_error_string(EISDIR));
    if (path.isEmpty())
        failToRead(qt_error_string(ENOENT));
    constexpr auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    if (!(path == u"-" ? file_.open(STDIN_FILENO, mode) : file_.open(mode)))
        failToRead(file_.errorString());
    if (::isatty(file_.handle()) != 0 && session.console.isTerminal())
        session.console.say(Message::tr("type the puzzle, then Ctrl-D on a line of its own"));
}

QByteArray Input::read() {
    constexpr qsizetype chunkSize = 32 << 10;
    constexpr int pollMilliseconds = 50;
    while (!ended_) {
        if (session_.stop.stop_requested())
            throw Interrupted();
        pollfd readable{file_.handle(), POLLIN, 0};
        if (::poll(&readable, 1, pollMilliseconds) <= 0)
            continue;
        QByteArray bytes(chunkSize, Qt::Uninitialized);
        const ssize_t size = ::read(file_.handle(), bytes.data(), chunkSize);
        if (size < 0 && errno != EINTR && errno != EAGAIN)
            failToRead(qt_error_string(errno));
        bytes.truncate(size);
        if (size > 0)
            return bytes;
        ended_ = size == 0;
    }
    return {};
}

std::optional<QByteArray> Input::tail(qint64 size) const {
    if (file_.isSequential())
        return std::nullopt;
    QByteArray bytes(std::min(size, file_.size()), Qt::Uninitialized);
    if (::pread(file_.handle(), bytes.data(), bytes.size(), file_.size() - bytes.size()) < 0)
        failToRead(qt_error_string(errno));
    return bytes;
}

format::Sheet Input::readSheet(format::Kind kind) {
    try {
        QByteArray bytes;
        if (file_.size() > format::maxFileBytes ||
            !format::readUpTo(source(), format::maxFileBytes, bytes))
            throw format::tooLarge(format::maxFileBytes);
        const format::Reading reading = format::read(bytes, {.required = kind});
        session_.console.note(name_, reading.notes);
        return reading.file.sheet;
    } catch (const format::FileError& error) {
        fail(error);
    }
}

void Input::fail(const format::FileError& error) const {
    throw Failure(error.describe(name_));
}

void Input::failToRead(const QString& cause) const {
    fail(format::FileError(Message::tr("could not be read: %1").arg(cause)));
}

} // namespace gridwright::cli
