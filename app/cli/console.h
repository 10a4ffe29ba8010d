#pragma once

#include "cli/patience.h"

#include <QStringList>

#include <mutex>

namespace gridwright::cli {

/// Standard error: messages, and on a terminal one line of progress. Safe from any thread.
class Console {
public:
    ~Console();

    /// For all three standard streams. Set it before any search starts.
    void setPatience(const Patience& patience) { patience_ = patience; }
    const Patience& patience() const { return patience_; }

    bool isTerminal() const { return isTerminal_; }
    /// No control character but the line break reaches the terminal.
    void say(const QString& message);
    void note(const QString& source, const QStringList& notes);
    void showProgress(const QString& text);
    /// Clears the progress, and holds it back while the lock lives.
    [[nodiscard]] std::unique_lock<std::mutex> pause();

private:
    void print(const QString& text);

    Patience patience_;
    const platform::File errors_{platform::File::Standard::Error};
    const bool isTerminal_ = errors_.isTerminal();
    std::mutex mutex_;
    bool showsProgress_ = false;
    bool isStalled_ = false;
};

} // namespace gridwright::cli
