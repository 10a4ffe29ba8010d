#include "formats/test_report.h"

#include "formats/atomic_file.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "games/judgement.h"

namespace gridwright::formats {
namespace {

const QStringList& verdictKeys() {
    using enum games::Ruling;
    static const QStringList keys{
        games::keyOf(Right),     games::keyOf(Wrong), games::keyOf(Malformed),
        games::keyOf(Undecided), "too slow",          "crashed"};
    return keys;
}

} // namespace

Path verdictBeside(Path output) {
    return output.replace_extension(".verdict");
}

QString keyOf(TestVerdict verdict) {
    return verdictKeys().value(static_cast<int>(verdict));
}

QString TestReport::line(const QString& test) const {
    return QStringList{test, keyOf(verdict), QString::number(seconds, 'f', 3), fault}.join(u'\t') +
           u'\n';
}

void prepareToKeep(const Path& folder, const std::vector<NamedPath>& tests) {
    for (const NamedPath& test : tests)
        if (const Path output = folder / pathOf(test.name + ".out");
            fileExists(output) && !fileExists(verdictBeside(output)))
            throw FileError(Message::tr("it already holds %1, which judge did not write: choose "
                                        "another folder")
                                .arg(titleOf(output)));
    if (std::error_code error; !create_directories(folder, error) && error)
        throw FileError(Message::tr("the folder cannot be made: %1").arg(causeOf(error)));
}

void keepRun(const Path& folder, const QString& test, const QByteArray& output,
             const TestReport& report) {
    const Path path = folder / pathOf(test + ".out");
    saveBytes(verdictBeside(path), report.line(test).toUtf8());
    saveBytes(path, output);
}

std::optional<TestReport> keptReport(const Path& output) {
    if (!fileExists(verdictBeside(output)))
        return std::nullopt;
    const QStringList fields =
        QString::fromUtf8(loadBytes(verdictBeside(output))).trimmed().split(u'\t');
    const qsizetype verdict = verdictKeys().indexOf(fields.value(1));
    if (verdict < 0)
        throw FileError(Message::tr("the verdict beside it is damaged"));
    return TestReport{static_cast<TestVerdict>(verdict), printable(fields.value(3))};
}

} // namespace gridwright::formats
