#pragma once

#include "platform/file.h"

#include <QMap>
#include <QStringList>

#include <optional>
#include <stop_token>
#include <vector>

/// Test sets and the outputs for them, as they are found on a disk. Failures throw FileError.
namespace gridwright::formats {

struct NamedPath {
    QString name;
    Path path;
};

/// The inputs of a set in any layout that writeTests() makes, or with a Croatian contest's names,
/// in the order of their numbers. Throws if there are none.
std::vector<NamedPath> findTests(const Path& folder);

/// Every file below a folder. An output belongs to a test if its name has that test's and no
/// other's, and to the pupil that the rest of its path names.
struct HandedIn {
    /// For each pupil and each test, the files that claim it.
    QMap<QString, std::vector<std::vector<Path>>> outputs{};
    /// A folder in which nothing was used stands for all that it holds.
    QStringList unused{};
};

HandedIn findOutputs(const Path& folder, const Path& testFolder,
                     const std::vector<NamedPath>& tests, const std::stop_token& stop = {});

/// The rulings, and then what else can come of a test. Of those that `judge` gives, a later one
/// is worse.
enum class TestVerdict { Right, Wrong, Malformed, Undecided, TooSlow, Crashed, Missing, Doubled };
/// As in "too slow". Scripts read it, so it is fixed.
QString keyOf(TestVerdict verdict);

struct TestReport {
    TestVerdict verdict = TestVerdict::Missing;
    QString fault{};
    double seconds = 0;

    /// With tabs between its fields.
    QString line(const QString& test) const;
};

/// Makes the folder, unless keepRun() would replace an output that it did not write.
void prepareToKeep(const Path& folder, const std::vector<NamedPath>& tests);
/// Writes NAME.out, and the report's line as NAME.verdict.
void keepRun(const Path& folder, const QString& test, const QByteArray& output,
             const TestReport& report);
/// What keepRun() wrote beside this output, if it did.
std::optional<TestReport> keptReport(const Path& output);

} // namespace gridwright::formats
