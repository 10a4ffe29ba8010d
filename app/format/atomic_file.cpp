#include "format/atomic_file.h"

#include "format/message.h"

#include <QFileInfo>

#include <cerrno>
#include <csignal>
#include <unistd.h>

namespace gridwright::format {

namespace {

FileError notSaved(const QString& cause) {
    return FileError(Message::tr("could not be saved: %1").arg(cause));
}

} // namespace

qint64 AtomicFile::CheckedFile::writeData(const char* data, qint64 size) {
    const qint64 written = QSaveFile::writeData(data, size);
    if (written != size && failure.isEmpty())
        failure = written < 0 ? errorString() : qt_error_string(errno);
    return written;
}

AtomicFile::AtomicFile(const QString& path) : file_(path) {
    // Passing the file-size limit must fail the write, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    if (const QFileInfo target(path); target.exists() && !target.isFile())
        throw notSaved(Message::tr("it is not an ordinary file"));
    if (!file_.open(QIODevice::WriteOnly))
        throw notSaved(file_.errorString());
}

void AtomicFile::write(QByteArrayView bytes) {
    if (file_.write(bytes.data(), bytes.size()) != bytes.size())
        throw notSaved(file_.failure);
}

void AtomicFile::commit() {
    if (!file_.failure.isEmpty())
        throw notSaved(file_.failure);
    // QSaveFile::commit() flushes and syncs too, but replaces the old file even if they fail.
    if (!file_.flush())
        throw notSaved(file_.errorString());
    if (::fsync(file_.handle()) != 0 && errno != EINVAL)
        throw notSaved(qt_error_string(errno));
    if (!file_.commit())
        throw notSaved(file_.errorString());
}

void saveBytes(const QString& path, QByteArrayView bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace gridwright::format
