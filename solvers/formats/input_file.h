#pragma once

#include "platform/file.h"

#include <QFile>

namespace gridwright::formats {

/// A file of any name that is open to read, unbuffered. Failures throw FileError.
class InputFile : public QFile {
public:
    enum class Pipes { Refused, Allowed };

    explicit InputFile(const Path& path, Pipes pipes = Pipes::Refused);
    /// Standard input.
    InputFile();

    /// The next bytes of an ordinary file, and none at its end.
    QByteArray take(qint64 most);
    /// For a pipe, which QFile would wait for without end.
    const platform::File& stream() const { return file_; }

private:
    void adopt();

    platform::File file_;
};

/// The bytes of a file, refused without being read if it is past the size limit.
QByteArray loadBytes(const Path& path);

} // namespace gridwright::formats
