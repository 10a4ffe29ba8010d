#include "ui/widgets/file_dialogs.h"

#include "formats/file_name.h"
#include "ui/model/preferences.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace gridwright::ui {

namespace {

class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(gridwright::ui::FileDialogs)
};

/// A desktop's dialog shows names that are not UTF-8, but Qt passes them on with their stray bytes
/// replaced. This finds the one name on the disk that each such part can stand for.
Path withStrayBytes(const Path& path) {
    if (!formats::textOf(path).contains(QChar::ReplacementCharacter) || formats::fileExists(path))
        return path;
    const Path folder = withStrayBytes(path.parent_path());
    std::vector<Path> matches;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
         entry.increment(error))
        if (formats::textOf(entry->path().filename()) == formats::textOf(path.filename()))
            matches.push_back(*entry);
    return matches.size() == 1 ? matches.front() : folder / path.filename();
}

Path chosenPath(const QString& text) {
    return formats::absolutePath(withStrayBytes(formats::pathOf(text)));
}

QString filterFor(const FileType& type) {
    return QStringLiteral("%1 (*.%2)")
        .arg(type.name, (QStringList(type.suffix) + type.otherSuffixes).join(" *."));
}

SaveTarget targetIn(const QFileDialog& dialog, const std::vector<FileType>& types) {
    QString path = dialog.selectedFiles().value(0);
    int chosen = 0;
    for (int type = 0; type < std::ssize(types); ++type)
        if (dialog.selectedNameFilter().startsWith(types[type].name + " (") ||
            dialog.selectedNameFilter() == types[type].name)
            chosen = type;
    // GTK leaves the suffix that we suggested in place when another type is chosen.
    const bool isNative = dialog.layout() == nullptr;
    if (isNative && chosen > 0 && path.endsWith(u'.' + types.front().suffix))
        path.chop(types.front().suffix.size() + 1);

    const QString typed = QFileInfo(path).suffix().toLower();
    for (int type = 0; type < std::ssize(types); ++type)
        if (typed == types[type].suffix || types[type].otherSuffixes.contains(typed))
            return {chosenPath(path), type};
    return {chosenPath(path + (path.endsWith(u'.') ? "" : ".") + types[chosen].suffix), chosen};
}

bool mayReplace(QWidget* parent, const Path& path) {
    QMessageBox box(QMessageBox::Warning, {}, {}, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(FileDialogs::tr("%1 already exists. Replace it?").arg(formats::titleOf(path)));
    const QPushButton* replace = box.addButton(FileDialogs::tr("Replace"), QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == replace;
}

} // namespace

std::optional<SaveTarget> askSaveFile(QWidget* parent, const QString& title,
                                      const QString& baseName, const std::vector<FileType>& types,
                                      const Path& beside) {
    QStringList filters;
    for (const FileType& type : types)
        filters << filterFor(type);
    QString folder = beside.empty() ? preferences::folder() : formats::textOf(beside.parent_path());
    for (QString stem = baseName;;) {
        QFileDialog dialog(parent, title, folder);
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        // A dialog would ask about the name as typed, which may not be the file's.
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        dialog.setNameFilters(filters);
        dialog.selectFile(stem + u'.' + types.front().suffix);
        if (dialog.exec() != QDialog::Accepted)
            return std::nullopt;
        const SaveTarget target = targetIn(dialog, types);
        folder = formats::textOf(target.path.parent_path());
        stem = formats::textOf(target.path.stem());
        preferences::setFolder(folder);
        if (!formats::fileExists(target.path) || mayReplace(parent, target.path))
            return target;
    }
}

std::vector<Path> askOpenPaths(QWidget* parent) {
    const QStringList names = QFileDialog::getOpenFileNames(
        parent, FileDialogs::tr("Open a Puzzle"), preferences::folder(),
        FileDialogs::tr("Puzzles and pictures (*.gridwright *.txt *.in *.out *.ans *.param *.proof "
                        "*.csv *.tsv *.fen *.pgn *.cells *.pbm *.pgm *.xbm *.png *.jpg *.jpeg "
                        "*.gif *.bmp);;All files (*)"));
    if (!names.empty())
        preferences::setFolder(QFileInfo(names.front()).path());
    std::vector<Path> paths(names.size());
    std::ranges::transform(names, paths.begin(), chosenPath);
    return paths;
}

std::optional<Path> askFolder(QWidget* parent, const QString& title) {
    const QString path = QFileDialog::getExistingDirectory(parent, title, preferences::folder());
    if (path.isEmpty())
        return std::nullopt;
    preferences::setFolder(QFileInfo(path).path());
    return chosenPath(path);
}

std::optional<Path> askOutputPath(QWidget* parent) {
    const QString path = QFileDialog::getOpenFileName(parent, FileDialogs::tr("Check an Answer"),
                                                      preferences::folder());
    return path.isEmpty() ? std::nullopt : std::optional(chosenPath(path));
}

} // namespace gridwright::ui
