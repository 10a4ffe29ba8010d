#pragma once

#include "formats/file_error.h"
#include "platform/file.h"

#include <QByteArrayView>
#include <QIODevice>

namespace gridwright::formats {

/// Replaces a file whole or not at all. A failure throws FileError and leaves the old file.
/// QSaveFile cannot name every file, does not sync the folder, and in Qt 6.4 replaces the old file
/// even after some failed writes.
class AtomicFile : private QIODevice {
public:
    explicit AtomicFile(const Path& path);
    ~AtomicFile() override;

    void write(QByteArrayView bytes);
    /// For writers that need a device. commit() notices their failed writes too.
    QIODevice& device() { return *this; }
    void commit();

private:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override;

    Path target_;
    Path draftPath_; ///< The new contents wait beside the file that they will replace.
    std::optional<platform::File> draft_;
    std::optional<FileError> failure_;
};

void saveBytes(const Path& path, QByteArrayView bytes);

} // namespace gridwright::formats
