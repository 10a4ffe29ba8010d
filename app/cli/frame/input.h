#pragma once

#include "cli/frame/command.h"
#include "formats/input_file.h"
#include "formats/reader.h"
#include "formats/text/line_reader.h"

namespace gridwright::cli {

/// A file, or standard input for `-`. Faults throw Failure, with the name of the source.
class Input {
public:
    Input(const Path& path, Session& session);

    const QString& name() const { return name_; }
    /// The next bytes, and none at the end. Throws Interrupted after a stop, or if a pipe outlasts
    /// the time limit.
    QByteArray read();
    formats::ByteSource source() {
        return [this] { return read(); };
    }
    /// The last bytes of an ordinary file. Empty for a pipe, which cannot look ahead.
    std::optional<QByteArray> tail(qint64 size);

    /// Reads all of it as one puzzle, and passes the reader's notes on.
    games::AnyState readState(std::optional<games::Kind> kind);

    [[noreturn]] void fail(const formats::FileError& error) const;

private:
    QByteArray take(qint64 most);

    Session& session_;
    QString name_;
    std::optional<formats::InputFile> file_;
    bool ended_ = false;
};

} // namespace gridwright::cli
