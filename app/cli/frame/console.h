#pragma once

#include "platform/file.h"

#include <gridwright/search.h>

#include <QStringList>

#include <mutex>

namespace gridwright::cli {

/// How long the other end of a pipe gets, however short the time limit is.
inline constexpr std::chrono::seconds pipeGrace{1};

/// Standard error: messages, and on a terminal one line of progress. Safe from any thread.
class Console {
public:
    ~Console();

    /// Until it passes, all three standard streams wait for the other end of a pipe. Set it before
    /// any search starts.
    void setDeadline(const Deadline& deadline) { deadline_ = deadline; }
    const Deadline& deadline() const { return deadline_; }
    /// False if the reader was given up. One that keeps reading gets everything, however late,
    /// since the answer is written after the stop.
    bool write(const platform::File& file, std::string_view bytes) const;

    bool isTerminal() const { return isTerminal_; }
    /// No control character but the line break reaches the terminal.
    void say(const QString& message);
    void note(const QString& source, const QStringList& notes);
    void showProgress(const QString& text);
    /// Clears the progress, and holds it back while the lock lives.
    [[nodiscard]] std::unique_lock<std::mutex> pause();

private:
    void print(const QString& text);

    Deadline deadline_;
    const platform::File errors_{platform::File::Standard::Error};
    const bool isTerminal_ = errors_.isTerminal();
    std::mutex mutex_;
    bool showsProgress_ = false;
    bool isStalled_ = false;
};

} // namespace gridwright::cli
