#include "ui/files/saver.h"

#include "formats/atomic_file.h"
#include "formats/file_error.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "formats/writer.h"
#include "ui/widgets/file_dialogs.h"

namespace gridwright::ui {

namespace {

/// Nothing, if the file cannot be read.
std::optional<QByteArray> digestOfFile(const Path& path) {
    try {
        return digestOf(formats::loadBytes(path));
    } catch (const formats::FileError&) {
        return std::nullopt;
    }
}

} // namespace

QString baseNameFor(const Workbench& bench) {
    const Document& document = bench.document();
    if (!document.origin().path.empty())
        return formats::textOf(document.origin().path.stem());
    return document.puzzleId().isEmpty() ? keyOf(bench.kind()) : document.puzzleId();
}

Saver::Saver(PuzzleTabs& tabs, Messenger& messenger) : tabs_(tabs), messenger_(messenger) {}

Saver::Subject::Subject(PuzzleTab& tab)
    : bench(tab.bench()), snapshot(bench.snapshot()), origin(bench.document().sharedOrigin()),
      baseName(baseNameFor(bench)) {}

bool Saver::save(const Subject& subject) {
    const Origin origin = *subject.origin;
    if (origin.path.empty() || origin.form == formats::Form::Other)
        return saveAs(subject);
    if (formats::fileExists(origin.path) && digestOfFile(origin.path) != origin.digest) {
        const std::optional<int> choice = messenger_.ask(
            tr("%1 has changed on disk since it was opened here.").arg(origin.title),
            tr("Saving over it would lose those changes."), {tr("Save As…"), tr("Overwrite")});
        if (choice != 1)
            return choice && saveAs(subject);
    }
    return saveTo(subject, origin.path, origin.form);
}

bool Saver::saveAs(const Subject& subject) {
    const std::optional<SaveTarget> choice =
        askSaveFile(&tabs_, tr("Save the Puzzle"), subject.baseName,
                    {{tr("Gridwright puzzle, with its answer"), "gridwright"},
                     {tr("Contest text"), "txt", {"in"}}},
                    subject.origin->path);
    return choice && saveTo(subject, choice->path,
                            choice->type == 0 ? formats::Form::Gridwright : formats::Form::Contest);
}

bool Saver::saveTo(const Subject& subject, const Path& path, formats::Form form) {
    Document& document = subject.bench.document();
    // A better answer to the very same puzzle is welcome.
    const bool isAsItWas = document.sharedOrigin() == subject.origin &&
                           document.state() == subject.snapshot.withoutAnswer.state;
    const formats::PuzzleFile file =
        (isAsItWas ? subject.bench.snapshot() : subject.snapshot).toFile();
    if (const QStringList dropped = formats::droppedByContestText(file);
        form == formats::Form::Contest && !dropped.empty()) {
        const std::optional<int> choice = messenger_.ask(
            tr("Contest text cannot hold these, which a .gridwright file keeps:"),
            "• " + dropped.join("\n• "), {tr("Save As…"), tr("Save as Text Anyway")});
        if (choice != 1)
            return choice && saveAs(subject);
    }
    const QByteArray bytes =
        form == formats::Form::Contest ? formats::toContestText(file.state) : formats::toJson(file);
    try {
        const qint64 limit =
            form == formats::Form::Contest ? formats::maxTextBytes : formats::maxFileBytes;
        if (bytes.size() > limit) // It would never open again.
            throw formats::tooLarge(limit);
        formats::saveBytes(path, bytes);
    } catch (const formats::FileError& error) {
        messenger_.error(tr("The puzzle was not saved. Any earlier file is as it was."),
                         error.describe(formats::printable(path)));
        return false;
    }
    *subject.origin = {formats::titleOf(path), path, form, digestOf(bytes), file.state};
    emit document.saved();
    messenger_.remark(tr("Saved %1").arg(formats::printable(path)));
    return true;
}

bool Saver::mayLeave(PuzzleTab& tab) {
    Workbench& bench = tab.bench();
    const Document& document = bench.document();
    if (!document.isModified() && !(document.fileKeepsAnswer() && bench.solver().isRunning()))
        return true;
    tabs_.setCurrentWidget(&tab);
    const Subject subject(tab);
    const std::optional<int> choice =
        messenger_.ask(tr("Save the changes to %1?").arg(subject.origin->title),
                       tr("The %1 tab has work that is not in the file.").arg(nameOf(bench.kind())),
                       {tr("Save"), tr("Discard")});
    if (!choice)
        return false;
    bench.solver().finish(); // The file is to have its last findings too.
    if (choice == 0)
        return save(subject) && mayLeave(tab);
    if (document.sharedOrigin() == subject.origin)
        bench.discardChanges();
    return true;
}

} // namespace gridwright::ui
