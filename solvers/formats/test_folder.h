#pragma once

#include "platform/file.h"

#include <QMap>
#include <QStringList>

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

} // namespace gridwright::formats
