#pragma once

#include "cli/frame/console.h"

#include <QJsonValue>

#include <chrono>
#include <string>

namespace gridwright::cli {

/// Standard output, buffered. A failed write throws Failure.
class Output {
public:
    explicit Output(Console& console) : console_(console) {}

    /// Append to this, and call one of the flushes.
    std::string& text() { return text_; }

    void flush();
    void flushIfFull() {
        if (text_.size() >= fullSize)
            flush();
    }
    /// Also keeps a slow listing from sitting unseen, at the price of reading the clock.
    void flushIfDue();

private:
    static constexpr std::size_t fullSize = 60 << 10;

    Console& console_;
    std::string text_;
    Deadline::Seconds flushedAt_{-1};
};

/// Writes JSON as it comes, so that a list need not fit in memory.
class JsonStream {
public:
    explicit JsonStream(std::string& text) : text_(text) {}

    /// Opens an object with `{` or a list with `[`. In a list there is no key.
    void open(char bracket, const char* key = nullptr);
    void close();
    void add(const char* key, const QJsonValue& value);
    void addCount(const char* key, std::uint64_t count);
    /// Starts a member or an item, and returns the text to append its value to.
    std::string& next(const char* key = nullptr);

private:
    std::string& text_;
    std::string closers_;
    bool isFirst_ = true;
};

} // namespace gridwright::cli
