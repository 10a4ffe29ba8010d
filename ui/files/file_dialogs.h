#pragma once

#include <QStringList>

#include <optional>
#include <vector>

class QWidget;

namespace gridwright::ui {

struct FileType {
    QString name;
    QString suffix;
};

/// A path that ends in a suffix: the one typed, or else that of the chosen type. The first type is
/// the default. `near` is the file, if any, in whose folder the dialog starts.
std::optional<QString> askSavePath(QWidget* parent, const QString& title, const QString& baseName,
                                   const std::vector<FileType>& types, const QString& near = {});

QStringList askOpenPaths(QWidget* parent);

} // namespace gridwright::ui
