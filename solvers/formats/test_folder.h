#pragma once

#include "platform/file.h"

#include <QString>

#include <optional>
#include <vector>

/// Test sets and the outputs for them, as they are found on a disk. A folder that cannot be read
/// throws FileError.
namespace gridwright::formats {

struct NamedPath {
    QString name;
    Path path;
};

/// The inputs of a set in any layout that writeTests() makes, in the order of their numbers. Throws
/// if there are none.
std::vector<NamedPath> findTests(const Path& folder);

/// For each test, the output in the folder that has its name, or else its number.
using Outputs = std::vector<std::optional<Path>>;
Outputs findOutputs(const Path& folder, const std::vector<NamedPath>& tests);

/// Each folder inside that is not hidden, in the order of their names.
std::vector<NamedPath> findFolders(const Path& folder);

} // namespace gridwright::formats
