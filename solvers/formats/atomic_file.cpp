#include "formats/atomic_file.h"

#include "formats/file_error.h"

#include <QRandomGenerator>

namespace gridwright::formats {

namespace {

namespace fs = std::filesystem;

FileError notSaved(const QString& cause) {
    //: The file's name stands before this. %1 is the system's cause.
    return FileError(Message::tr("could not be saved: %1").arg(cause));
}

/// A link stays a link, even to a file that is not there yet. The links must not form a loop.
Path behindLinks(const Path& path) {
    std::error_code notALink;
    const Path next = fs::read_symlink(path, notALink);
    return notALink ? path : behindLinks(path.parent_path() / next);
}

} // namespace

AtomicFile::AtomicFile(const Path& path) {
    std::error_code error;
    const fs::file_status old = fs::status(path, error);
    if (error && (error != std::errc::no_such_file_or_directory || path.empty()))
        throw notSaved(causeOf(error));
    if (fs::exists(old) && !fs::is_regular_file(old))
        throw FileError(Message::tr("could not be saved: it is not an ordinary file"));
    target_ = behindLinks(path);
    draftPath_ = target_.parent_path() /
                 (".gridwright-" + std::to_string(QRandomGenerator::system()->generate64()));
    try {
        if (fs::exists(old)) // A rename would pass over a file's own protection.
            platform::File(target_, platform::File::Access::Write).close();
        draft_.emplace(draftPath_, platform::File::Access::Create);
    } catch (const std::system_error& failure) {
        throw notSaved(causeOf(failure.code()));
    }
    if (fs::exists(old)) // Some disks have no permissions.
        fs::permissions(draftPath_, old.permissions() & fs::perms::all, error);
    open(WriteOnly | Unbuffered);
}

AtomicFile::~AtomicFile() {
    draft_.reset();
    std::error_code alreadyMoved;
    fs::remove(draftPath_, alreadyMoved);
}

qint64 AtomicFile::writeData(const char* data, qint64 size) {
    try {
        draft_->write({data, static_cast<std::size_t>(size)});
        return size;
    } catch (const std::system_error& error) {
        failure_ = notSaved(causeOf(error.code()));
        setErrorString(QString::fromUtf8(failure_->what()));
        return -1;
    }
}

void AtomicFile::write(QByteArrayView bytes) {
    if (writeData(bytes.data(), bytes.size()) < 0)
        throw FileError(*failure_);
}

void AtomicFile::commit() {
    if (failure_)
        throw FileError(*failure_);
    try {
        draft_->sync();
        draft_->close();
        platform::replaceFile(draftPath_, target_);
    } catch (const std::system_error& error) {
        throw notSaved(causeOf(error.code()));
    }
}

void saveBytes(const Path& path, QByteArrayView bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

} // namespace gridwright::formats
