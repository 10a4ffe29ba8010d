#include "ui/judge/submission.h"

#include "formats/contest_output.h"
#include "formats/input_file.h"

namespace gridwright::ui {

namespace {

std::optional<formats::Reading> readingOf(const Submission& submission, const AnyState& open) {
    try {
        const QByteArray bytes =
            submission.path.empty() ? submission.text : formats::loadBytes(submission.path);
        return formats::read(bytes, {.preferred = kindOf(open), .open = open});
    } catch (const formats::FileError&) {
        return std::nullopt;
    }
}

} // namespace

QByteArray Submission::start() const {
    return path.empty() ? text.left(formats::outputStartBytes)
                        : formats::InputFile(path).take(formats::outputStartBytes);
}

Findings examine(const Submission& submission, const AnyState& open, const Terms& terms) {
    constexpr qint64 chunkBytes = 256 << 10;
    Findings findings;
    try {
        if (submission.path.empty()) {
            findings.judgement = formats::judge(open, formats::sourceOf(submission.text), terms);
        } else {
            formats::InputFile file(submission.path);
            findings.judgement = formats::judge(
                open, [&] { return file.take(chunkBytes); }, terms);
        }
    } catch (const formats::FileError& error) {
        findings.judgement.setSummary(error.describe(submission.title));
    }
    findings.reading = readingOf(submission, open);
    return findings;
}

} // namespace gridwright::ui
