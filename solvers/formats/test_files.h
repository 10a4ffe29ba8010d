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

bool hasTestSets(Kind which);

/// Fewer than the plan's count if no more exist, and nothing if the deadline passes.
std::optional<std::vector<ContestTest>> makeTests(Kind which, const TestPlan& plan,
                                                  const Deadline& deadline = {});

/// As in "07" for the seventh of 20.
QString testName(std::size_t index, std::size_t count);

/// Writes NAME.in and NAME.out for each, and makes the folder if need be. It never replaces a file
/// or adds to another set. A failure throws FileError, and leaves none of the new files.
void writeTests(const Path& folder, const std::vector<ContestTest>& tests);

} // namespace gridwright::formats
