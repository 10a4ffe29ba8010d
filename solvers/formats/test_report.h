#pragma once

#include "formats/test_folder.h"

#include <optional>

/// What came of a test, and the files in which `judge` keeps it. Failures throw FileError.
namespace gridwright::formats {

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
Path verdictBeside(Path output);
/// What keepRun() wrote beside this output, if it did.
std::optional<TestReport> keptReport(const Path& output);

} // namespace gridwright::formats
