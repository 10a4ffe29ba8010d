#include "ui/files/file_dialogs.h"

#include "ui/window/preferences.h"

#include <QFileDialog>

namespace gridwright::ui {

std::optional<QString> askSavePath(QWidget* parent, const QString& title, const QString& baseName,
                                   const std::vector<FileType>& types, const QString& near) {
    QFileDialog dialog(parent, title,
                       near.isEmpty() ? preferences::folder() : QFileInfo(near).path());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    for (const FileType& type : types)
        filters << QStringLiteral("%1 (*.%2)").arg(type.name, type.suffix);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(types.front().suffix);
    dialog.selectFile(baseName + '.' + types.front().suffix);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&](const QString& filter) {
        if (const qsizetype index = filters.indexOf(filter); index >= 0)
            dialog.setDefaultSuffix(types[index].suffix);
    });
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const QString path = dialog.selectedFiles().value(0);
    preferences::setFolder(QFileInfo(path).path());
    return path;
}

QStringList askOpenPaths(QWidget* parent) {
    QStringList paths = QFileDialog::getOpenFileNames(
        parent, QObject::tr("Open a Puzzle"), preferences::folder(),
        QObject::tr("Puzzles and pictures (*.gridwright *.txt *.in *.csv *.tsv *.fen *.pbm *.png "
                    "*.jpg *.jpeg *.gif *.bmp);;All files (*)"));
    if (!paths.empty())
        preferences::setFolder(QFileInfo(paths.front()).path());
    return paths;
}

} // namespace gridwright::ui
