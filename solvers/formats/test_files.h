#pragma once

#include "formats/puzzle_file.h"
#include "games/test_set.h"
#include "platform/file.h"

#include <QByteArray>

namespace gridwright::formats {

/// One test of a contest, in the contest's forms.
struct ContestTest {
    QByteArray input;
    QByteArray output;
};

/// Nothing, if the puzzle has no test sets.
std::optional<TestSizes> testSizesOf(Kind which);

/// Fewer than the plan's count if no more exist, and nothing if the deadline passes.
std::optional<std::vector<ContestTest>> makeTests(Kind which, const TestPlan& plan,
                                                  const Deadline& deadline = {});

/// Whose layout a set has, and whose way of calling a checker.
enum class ContestSystem { Testlib, Kattis, Cms };
/// As the command line names them, in that order.
QStringList contestSystemKeys();

/// Writes NAME.in and NAME.out for each test, or else the system's layout with a checker, and makes
/// the folder if need be. It never replaces a file or adds to another set. A failure throws
/// FileError, and leaves none of the new files.
void writeTests(const Path& folder, Kind which, const std::vector<ContestTest>& tests,
                std::optional<ContestSystem> system = {});

} // namespace gridwright::formats
