#include "formats/atomic_file.h"

#include "formats/file_name.h"
#include "formats/message.h"

#include <QRandomGenerator>

#include <cerrno>
#include <csignal>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace gridwright::formats {

namespace {

constexpr const char* descriptorFolder = "/proc/self/fd/";

FileError notSaved(const QString& cause) {
    return FileError(Message::tr("could not be saved: %1").arg(cause));
}

int checkedCall(int result) {
    if (result < 0)
        throw notSaved(qt_error_string(errno));
    return result;
}

/// A link stays a link, even to a file that is not there yet.
std::filesystem::path behindLinks(std::filesystem::path path) {
    constexpr int mostLinks = 40;
    for (int links = 0; links < mostLinks; ++links) {
        std::error_code notALink;
        const std::filesystem::path next = std::filesystem::read_symlink(path, notALink);
        if (notALink)
            return path;
        path = path.parent_path() / next;
    }
    throw notSaved(qt_error_string(ELOOP));
}

} // namespace

AtomicFile::Draft::~Draft() {
    if (isNamed_)
        ::unlink(name_.c_str());
}

void AtomicFile::Draft::create(const std::filesystem::path& folder) {
    name_ = folder / (".gridwright-" + std::to_string(QRandomGenerator::system()->generate64()));
    // A draft with no name leaves nothing behind if the program is killed.
    int descriptor = ::access(descriptorFolder, X_OK) == 0
                         ? ::open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, DEFFILEMODE)
                         : -1;
    if (descriptor < 0) {
        descriptor = checkedCall(
            ::open(name_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, DEFFILEMODE));
        isNamed_ = true;
    }
    if (!open(descriptor, WriteOnly, AutoCloseHandle))
        throw notSaved(errorString());
}

void AtomicFile::Draft::moveTo(const std::filesystem::path& target) {
    if (!isNamed_) {
        const std::string unnamed = descriptorFolder + std::to_string(handle());
        checkedCall(
            ::linkat(AT_FDCWD, unnamed.c_str(), AT_FDCWD, name_.c_str(), AT_SYMLINK_FOLLOW));
        isNamed_ = true;
    }
    close();
    checkedCall(::rename(name_.c_str(), target.c_str()));
    isNamed_ = false;
}

qint64 AtomicFile::Draft::writeData(const char* data, qint64 size) {
    const qint64 written = QFile::writeData(data, size);
    if (written != size && failure.isEmpty())
        failure = written < 0 ? errorString() : qt_error_string(errno);
    return written;
}

AtomicFile::AtomicFile(const QString& path) : target_(behindLinks(nativePath(path))) {
    // Passing the file-size limit must fail the write, and not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
    struct stat old {};
    const bool exists = ::stat(nativePath(path).c_str(), &old) == 0;
    if (!exists && (errno != ENOENT || path.isEmpty()))
        throw notSaved(qt_error_string(errno));
    if (exists && !S_ISREG(old.st_mode))
        throw notSaved(Message::tr("it is not an ordinary file"));
    if (exists)
        checkedCall(::access(target_.c_str(), W_OK));
    draft_.create(target_.has_parent_path() ? target_.parent_path() : ".");
    if (exists)
        ::fchmod(draft_.handle(), old.st_mode & ACCESSPERMS); // Some disks have no permissions.
}

void AtomicFile::write(QByteArrayView bytes) {
    if (draft_.write(bytes.data(), bytes.size()) != bytes.size())
        throw notSaved(draft_.failure);
}

void AtomicFile::commit() {
    if (!draft_.failure.isEmpty())
        throw notSaved(draft_.failure);
    if (!draft_.flush())
        throw notSaved(draft_.errorString());
    if (::fsync(draft_.handle()) != 0 && errno != EINVAL)
        throw notSaved(qt_error_string(errno));
    draft_.moveTo(target_);
}

void saveBytes(const QString& path, QByteArrayView bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace gridwright::formats
