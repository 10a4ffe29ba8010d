#include "cli/input.h"

#include "formats/file_name.h"
#include "formats/message.h"
#include "formats/turrets/panel_stream.h"

#include <cerrno>
#include <sys/stat.h>
#include <unistd.h>

namespace gridwright::cli {

Input::Input(const QString& path, Session& session)
    : session_(session),
      name_(path == u"-" ? Message::tr("standard input") : formats::printable(path)) {
    try {
        if (path != u"-")
            formats::openToRead(file_, path);
        else if (!file_.open(STDIN_FILENO, QIODevice::ReadOnly | QIODevice::Unbuffered))
            throw formats::unreadable(file_.errorString());
    } catch (const formats::FileError& error) {
        fail(error);
    }
    if (struct stat status{}; ::fstat(file_.handle(), &status) == 0 && S_ISDIR(status.st_mode))
        failToRead(qt_error_string(EISDIR));
    if (::isatty(file_.handle()) != 0 && session.console.isTerminal())
        session.console.say(Message::tr("type the puzzle, then Ctrl-D on a line of its own"));
}

QByteArray Input::read() {
    constexpr qsizetype chunkSize = 32 << 10;
    while (!ended_) {
        if (!session_.console.patience().waitToRead(file_.handle()))
            throw Interrupted();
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

games::AnyState Input::readState(std::optional<games::Kind> kind) {
    try {
        QByteArray bytes;
        if (file_.size() > formats::maxFileBytes ||
            !formats::readUpTo(source(), formats::maxFileBytes, bytes))
            throw formats::tooLarge(formats::maxFileBytes);
        const formats::Reading reading = formats::read(bytes, {.required = kind});
        session_.console.note(name_, reading.notes);
        return reading.file.state;
    } catch (const formats::FileError& error) {
        fail(error);
    }
}

void Input::fail(const formats::FileError& error) const {
    throw Failure(error.describe(name_));
}

void Input::failToRead(const QString& cause) const {
    fail(formats::unreadable(cause));
}

} // namespace gridwright::cli
