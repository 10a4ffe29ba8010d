#pragma once

#include "formats/file_error.h"

#include <QByteArrayView>
#include <QFile>

#include <filesystem>

namespace gridwright::formats {

/// Replaces a file whole or not at all. A failure throws FileError and leaves the old file.
/// QSaveFile cannot name every file, and replaces the old one even after some failed writes.
class AtomicFile {
public:
    explicit AtomicFile(const QString& path);

    void write(QByteArrayView bytes);
    /// For writers that need a device. commit() notices their failed writes too.
    QIODevice& device() { return draft_; }
    void commit();

private:
    /// The new contents, beside the file that they will replace.
    class Draft : public QFile {
    public:
        ~Draft() override;
        void create(const std::filesystem::path& folder);
        void moveTo(const std::filesystem::path& target);

        QString failure;

    protected:
        qint64 writeData(const char* data, qint64 size) override;

    private:
        std::filesystem::path name_;
        bool isNamed_ = false;
    };

    std::filesystem::path target_;
    Draft draft_;
};

void saveBytes(const QString& path, QByteArrayView bytes);

} // namespace gridwright::formats
