#include "ui/judge/submission.h"

#include "formats/contest_output.h"
#include "formats/file_name.h"
#include "formats/message.h"

#include <QFile>

namespace gridwright::ui {

namespace {

class SubmissionFile {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::SubmissionFile)

public:
    explicit SubmissionFile(const QString& path) {
        formats::openToRead(file_, path);
        if (std::error_code error;
            !std::filesystem::is_regular_file(formats::nativePath(path), error))
            throw formats::unreadable(tr("it is not an ordinary file"));
    }

    QByteArray read(qint64 most) {
        QByteArray bytes = file_.read(most);
        if (file_.error() != QFile::NoError)
            throw formats::unreadable(file_.errorString());
        return bytes;
    }

private:
    QFile file_;
};

std::optional<formats::Reading> readingOf(const Submission& submission, const AnyState& open) {
    try {
        const QByteArray bytes =
            submission.path.isEmpty() ? submission.text : formats::loadBytes(submission.path);
        return formats::read(bytes, {.preferred = kindOf(open), .open = open});
    } catch (const formats::FileError&) {
        return std::nullopt;
    }
}

} // namespace

QByteArray Submission::start() const {
    return path.isEmpty() ? text.left(formats::outputStartBytes)
                          : SubmissionFile(path).read(formats::outputStartBytes);
}

Findings examine(const Submission& submission, const AnyState& open, const Terms& terms) {
    constexpr qint64 chunkBytes = 256 << 10;
    Findings findings;
    try {
        if (submission.path.isEmpty()) {
            findings.judgement = formats::judge(open, formats::sourceOf(submission.text), terms);
        } else {
            SubmissionFile file(submission.path);
            findings.judgement = formats::judge(
                open, [&] { return file.read(chunkBytes); }, terms);
        }
    } catch (const formats::FileError& error) {
        findings.judgement.setSummary(error.describe(submission.title));
    }
    findings.reading = readingOf(submission, open);
    return findings;
}

} // namespace gridwright::ui
