#include "ui/files/saver.h"

#include "format/atomic_file.h"
#include "format/writer.h"
#include "ui/files/file_dialogs.h"
#include "ui/window/preferences.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QLocale>

namespace gridwright::ui {

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

std::optional<QByteArray> digestOfFile(const QString& path) {
    try {
        return digestOf(format::loadBytes(path));
    } catch (const format::FileError&) {
        return std::nullopt;
    }
}

QString baseNameFor(const Workbench& bench) {
    const Document& document = bench.document();
    if (!document.origin().path.isEmpty())
        return QFileInfo(document.origin().path).completeBaseName();
    return document.puzzleId().isEmpty() ? bench.rules().info().name.toLower()
                                         : document.puzzleId();
}

Saver::Saver(PuzzleTabs& tabs, Messenger& messenger) : tabs_(tabs), messenger_(messenger) {}

bool Saver::save(PuzzleTab& tab) {
    const Origin origin = tab.bench().document().origin();
    if (origin.path.isEmpty() || origin.form == format::Form::Other)
        return saveAs(tab);
    if (QFileInfo::exists(origin.path) && digestOfFile(origin.path) != origin.digest) {
        const std::optional<int> choice = messenger_.ask(
            tr("%1 has changed on disk since it was opened here.").arg(origin.title),
            tr("Saving over it would lose those changes."), {tr("Save As…"), tr("Overwrite")});
        if (choice != 1)
            return choice && saveAs(tab);
    }
    return saveTo(tab, origin.path, origin.form);
}

bool Saver::saveAs(PuzzleTab& tab) {
    const std::optional<QString> path = askSavePath(
        &tabs_, tr("Save the Puzzle"), baseNameFor(tab.bench()),
        {{tr("Gridwright puzzle, with its answer"), "gridwright"}, {tr("Contest text"), "txt"}},
        tab.bench().document().origin().path);
    if (!path)
        return false;
    const bool json = path->endsWith(".gridwright", Qt::CaseInsensitive);
    return saveTo(tab, *path, json ? format::Form::Gridwright : format::Form::Contest);
}

bool Saver::saveTo(PuzzleTab& tab, const QString& path, format::Form form) {
    const format::PuzzleFile file = tab.bench().snapshot().toFile();
    const QString name = QFileInfo(path).fileName();
    if (const QStringList dropped = format::droppedByContestText(file);
        form == format::Form::Contest && !dropped.empty()) {
        const std::optional<int> choice = messenger_.ask(
            tr("Contest text cannot hold %1.").arg(QLocale().createSeparatedList(dropped)),
            tr("A .gridwright file keeps everything."),
            {tr("Save As…"), tr("Save as Text Anyway")});
        if (choice != 1)
            return choice && saveAs(tab);
    }
    const QByteArray bytes =
        form == format::Form::Contest ? format::toContestText(file.sheet) : format::toJson(file);
    try {
        format::saveBytes(path, bytes);
    } catch (const format::FileError& error) {
        messenger_.error(tr("The puzzle was not saved. Any earlier file is as it was."),
                         error.describe(path));
        return false;
    }
    tab.bench().document().markSaved({name, path, form, digestOf(bytes), file.sheet});
    preferences::addRecentFile(path);
    messenger_.remark(tr("Saved %1").arg(path));
    return true;
}

bool Saver::mayLeave(PuzzleTab& tab) {
    if (!tab.bench().document().isModified())
        return true;
    tabs_.setCurrentWidget(&tab);
    const std::optional<int> choice = messenger_.ask(
        tr("Save the changes to %1?").arg(tab.bench().document().origin().title),
        tr("The %1 tab has work that is not in a file.").arg(tab.bench().rules().info().name),
        {tr("Save"), tr("Discard")});
    return choice == 0 ? save(tab) : choice.has_value();
}

} // namespace gridwright::ui
