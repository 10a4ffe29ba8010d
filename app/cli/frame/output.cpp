#include "cli/frame/output.h"

#include "cli/frame/failure.h"
#include "formats/file_error.h"
#include "formats/json/json_form.h"

namespace gridwright::cli {

void Output::flush() {
    const auto paused = console_.pause();
    try {
        if (!console_.write(platform::File(platform::File::Standard::Output), text_))
            throw Stalled(
                Message::tr("stopped: nothing reads standard output, so it is cut short"));
    } catch (const std::system_error& error) {
        throw Failure(Message::tr("standard output: could not be written: %1")
                          .arg(formats::causeOf(error.code())));
    }
    text_.clear();
}

void Output::flushIfDue() {
    constexpr std::chrono::milliseconds longestWait{50};
    const auto now = console_.deadline().elapsed();
    if (text_.size() >= fullSize || now - flushedAt_ > longestWait) {
        flush();
        flushedAt_ = now;
    }
}

void JsonStream::open(char bracket, const char* key) {
    next(key) += bracket;
    closers_ += bracket == '{' ? '}' : ']';
    isFirst_ = true;
}

void JsonStream::close() {
    text_ += closers_.back();
    closers_.pop_back();
    isFirst_ = false;
    if (closers_.empty())
        text_ += '\n';
}

void JsonStream::add(const char* key, const QJsonValue& value) {
    next(key) += formats::compactJson(value).toStdString();
}

void JsonStream::addCount(const char* key, std::uint64_t count) {
    next(key) += std::to_string(count);
}

std::string& JsonStream::next(const char* key) {
    if (!isFirst_)
        text_ += ',';
    isFirst_ = false;
    if (key != nullptr)
        text_.append("\"").append(key).append("\":");
    else if (!closers_.empty())
        text_ += '\n';
    return text_;
}

} // namespace gridwright::cli
