#pragma once

#include "format/file_error.h"

#include <QByteArrayView>
#include <QSaveFile>

namespace gridwright::format {

/// Replaces a file whole or not at all. A failure throws FileError and leaves the old file.
class AtomicFile {
public:
    explicit AtomicFile(const QString& path);

    void write(QByteArrayView bytes);
    /// For writers that need a device. commit() notices their failed writes too.
    QIODevice& device() { return file_; }
    void commit();

private:
    /// QSaveFile overlooks a write that only partly succeeds.
    class CheckedFile : public QSaveFile {
    public:
        using QSaveFile::QSaveFile;
        QString failure;

    protected:
        qint64 writeData(const char* data, qint64 size) override;
    };

    CheckedFile file_;
};

void saveBytes(const QString& path, QByteArrayView bytes);

} // namespace gridwright::format
