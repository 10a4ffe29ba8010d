#include "ui/files/saver.h"

#include "formats/atomic_file.h"
#include "formats/file_error.h"
#include "formats/file_name.h"
#include "formats/input_file.h"
#include "formats/writer.h"
#include "ui/widgets/file_dialogs.h"

namespace gridwright::ui {

namespace {

/// Returns the file as an origin. Throws FileError.
Origin writeFile(const formats::PuzzleFile& file, const Path& path, formats::Form form) {
    const bool isText = form == formats::Form::Contest;
    const QByteArray bytes = isText ? formats::toContestText(file.state) : formats::toJson(file);
    const qint64 limit = isText ? formats::maxTextBytes : formats::maxFileBytes;
    if (bytes.size() > limit) // It would never open again.
        throw formats::tooLarge(limit);
    formats::PuzzleFile held =
        isText ? formats::read(bytes, {.required = kindOf(file.state)}).file : file;
    formats::saveBytes(path, bytes);
    return {formats::titleOf(path), path, form, digestOf(bytes), std::move(held), {}, true};
}

} // namespace

QString baseNameFor(const Workbench& bench) {
    const Document& document = bench.document();
    if (!document.origin()->path.empty())
        return formats::textOf(document.origin()->path.stem());
    return document.puzzleId().isEmpty() ? keyOf(bench.kind()) : document.puzzleId();
}

Saver::Saver(PuzzleTabs& tabs, Messenger& messenger) : tabs_(tabs), messenger_(messenger) {}

Saver::Subject::Subject(PuzzleTab& tab)
    : bench(tab.bench()), snapshot(bench.snapshot()), origin(bench.document().origin()),
      baseName(baseNameFor(bench)) {}

bool Saver::save(const Subject& subject) {
    const Origin origin = *subject.origin;
    const auto hasChanged = [&] {
        return formats::fileExists(origin.path) && digestOfFile(origin.path) != origin.digest;
    };
    if (origin.path.empty() || origin.form == formats::Form::Other)
        return saveAs(subject);
    if (awaited(hasChanged)) {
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
    const Document& document = subject.bench.document();
    // A better answer to the very same puzzle is welcome.
    const bool isAsItWas = document.origin() == subject.origin &&
                           document.state() == subject.snapshot.withoutAnswer.state;
    const Snapshot snapshot = isAsItWas ? subject.bench.snapshot() : subject.snapshot;
    const formats::PuzzleFile file = awaited([&] { return snapshot.toFile(); });
    if (const QStringList dropped =
            form == formats::Form::Contest ? formats::droppedByContestText(file) : QStringList();
        !dropped.empty()) {
        const std::optional<int> choice = messenger_.ask(
            tr("Contest text cannot hold these, which a .gridwright file keeps:"),
            "• " + dropped.join("\n• "), {tr("Save As…"), tr("Save as Text Anyway")});
        if (choice != 1)
            return choice && saveAs(subject);
    }
    Origin& origin = *subject.origin;
    try {
        Origin saved = awaited([&] { return writeFile(file, path, form); });
        saved.name = origin.name;
        // A search may have gone on meanwhile.
        const ResultPtr& now = subject.bench.solver().result();
        saved.hasBetterAnswer = subject.bench.solver().isRunning() && now &&
                                (!snapshot.result || addsTo(*now, *snapshot.result));
        origin = std::move(saved);
    } catch (const formats::FileError& error) {
        messenger_.error(tr("The puzzle was not saved. Any earlier file is as it was."),
                         error.describe(formats::printable(path)));
        return false;
    }
    subject.bench.shelf().entries.release(path, origin.digest);
    emit subject.bench.changed();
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
        return save(subject);
    if (document.origin() == subject.origin)
        discardChanges(bench);
    return true;
}

// Without a file to read, the puzzle stays and has none.
void Saver::discardChanges(Workbench& bench) {
    Entry entry = bench.document().entry();
    try {
        const Entry now =
            awaited([&] { return entryOfFile(entry.path, kindOf(entry.file.state)); });
        std::tie(entry.file, entry.form, entry.digest) = std::tie(now.file, now.form, now.digest);
        entry.isModified = false;
        entry.stage = Stage::Set;
    } catch (const formats::FileError&) {
        entry = {.file = entry.file, .name = entry.name, .isEdited = true, .hold = entry.hold};
    }
    bench.show(tr("Discard Changes"), entry);
    bench.document().origin()->hasBetterAnswer = false;
}

} // namespace gridwright::ui
