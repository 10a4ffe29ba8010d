#pragma once

#include <QStringList>

#include <mutex>

namespace gridwright::cli {

/// Standard error: messages, and on a terminal one line of progress. Safe from any thread.
class Console {
public:
    Console();
    ~Console();

    bool isTerminal() const { return isTerminal_; }
    void say(const QString& message);
    void note(const QString& source, const QStringList& notes);
    void showProgress(const QString& text);
    /// Clears the progress, and holds it back while the lock lives.
    [[nodiscard]] std::unique_lock<std::mutex> pause();

private:
    const bool isTerminal_;
    std::mutex mutex_;
    bool showsProgress_ = false;
};

} // namespace gridwright::cli
