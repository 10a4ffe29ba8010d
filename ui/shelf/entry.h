#pragma once

#include "formats/reader.h"
#include "games/any_game.h"
#include "platform/file.h"
#include "ui/look/names.h"

#include <atomic>

namespace gridwright::ui {

/// How far a person has come with a puzzle. The shelf stores these numbers.
enum class Stage { Set, Stopped, Answered, Playing, Won };

enum class EntryNumber : qint64 { None };

/// A window's hold on an entry: which it is, and the revision that the next write replaces.
struct Hold {
    std::atomic<EntryNumber> number = EntryNumber::None; ///< Given by the first write.
    std::atomic<qint64> revision = 0;
    QString work; ///< As it was last read or written, which only the store's thread asks.
};

/// A puzzle on the shelf, with its game.
struct Entry {
    formats::PuzzleFile file; ///< The shelf keeps only the answer that was showing.
    QString title{};          ///< Empty if it is untitled.
    Path path{};              ///< Empty if it has no file.
    formats::Form form = formats::Form::Other;
    QByteArray digest{};     ///< Of the file as last read or written.
    bool isModified = false; ///< The file lacks some of it.
    QString name{};          ///< The user's own, in the title's place.
    QString key{};           ///< Finds a lesson or a picture of the book, as an ID does a daily.
    Stage stage = Stage::Set;
    bool isEdited = false; ///< A person has painted, pasted or saved it.
    qint64 used = 0;       ///< When it was last worked on or opened, in milliseconds.
    std::shared_ptr<Hold> hold = std::make_shared<Hold>();

    /// The library leaves out what was only looked at.
    bool isListed() const { return isEdited || stage != Stage::Set || !path.empty(); }
    const QString& idOrKey() const { return file.puzzleId.isEmpty() ? key : file.puzzleId; }
    bool operator==(const Entry&) const = default;
};

QByteArray digestOf(const QByteArray& bytes);
/// Empty if the file cannot be read. For a worker.
QByteArray digestOfFile(const Path& path);
/// A new entry for what the file holds now. For a worker. Throws FileError.
Entry entryOfFile(const Path& path, std::optional<Kind> required = {});
/// For Entry::used. No two are equal.
qint64 nextMoment();

bool hasGame(const AnyState& state);
/// Whether they differ only in the player's work, or in which of several puzzles is in view.
bool samePuzzle(const AnyState& a, const AnyState& b);

} // namespace gridwright::ui
