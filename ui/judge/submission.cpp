#include "ui/judge/submission.h"

#include "formats/input_file.h"

namespace gridwright::ui {

namespace {

std::optional<formats::Reading> readingOf(const Submission& submission, const AnyState& open) {
    try {
        return formats::read(submission.bytes(), {.preferred = kindOf(open), .open = open});
    } catch (const formats::FileError&) {
        return std::nullopt;
    }
}

} // namespace

QByteArray Submission::bytes() const {
    return path.empty() ? text : formats::loadBytes(path);
}

formats::ByteSource Submission::source() const {
    constexpr qint64 chunkBytes = 256 << 10;
    if (path.empty())
        return formats::sourceOf(text);
    return [file = std::make_shared<formats::InputFile>(path)] { return file->take(chunkBytes); };
}

Judgement judgementOn(const Submission& submission, const AnyState& input,
                      const std::stop_token& stop) {
    try {
        return formats::judge(input, submission.source(),
                              {Deadline({stop, formats::usualCheckingTime}), labels()});
    } catch (const formats::FileError& error) {
        Judgement unread;
        unread.setSummary(error.describe(submission.title));
        return unread;
    }
}

Findings examine(const Submission& submission, const AnyState& open, const std::stop_token& stop) {
    Findings findings{judgementOn(submission, open, stop)};
    if (!findings.judgement.faults().empty())
        findings.lines = formats::citedLines(submission.source(), findings.judgement, stop);
    if (!submission.isOnlyOutput)
        findings.reading = readingOf(submission, open);
    return findings;
}

} // namespace gridwright::ui
