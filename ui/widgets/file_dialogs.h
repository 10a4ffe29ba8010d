#pragma once

#include "platform/file.h"

#include <QStringList>

#include <optional>
#include <vector>

class QWidget;

namespace gridwright::ui {

struct FileType {
    QString name;
    QString suffix;
    QStringList otherSuffixes{}; ///< Kept if they are typed.
};

struct SaveTarget {
    Path path;    ///< Ends in a suffix of the type. If it exists, the user agreed to replace it.
    int type = 0; ///< Its place among those offered.
};

/// The type is the one whose suffix is typed, or else the one chosen, whose suffix is then added.
/// The first is the default. `beside` is the file, if any, in whose folder the dialog starts.
std::optional<SaveTarget> askSaveFile(QWidget* parent, const QString& title,
                                      const QString& baseName, const std::vector<FileType>& types,
                                      const Path& beside = {});

std::vector<Path> askOpenPaths(QWidget* parent);
std::optional<Path> askFolder(QWidget* parent, const QString& title);
/// A program's output, to be checked.
std::optional<Path> askOutputPath(QWidget* parent);

} // namespace gridwright::ui
