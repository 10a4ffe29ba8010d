#pragma once

#include "formats/reader.h"
#include "games/any_game.h"
#include "platform/file.h"
#include "ui/look/names.h"

namespace gridwright::ui {

/// How far a person has come with a puzzle. The shelf stores these numbers.
enum class Stage { Set, Stopped, Answered, Playing, Won };

/// A puzzle on the shelf, with its game. Its state and its path tell it from every other.
struct Entry {
    formats::PuzzleFile file; ///< Without an answer, which is a Finding.
    QString title{};          ///< Empty if it is untitled.
    Path path{};              ///< Empty if it has no file.
    formats::Form form = formats::Form::Other;
    QByteArray digest{};     ///< Of the file as last read or written.
    bool isModified = false; ///< The file lacks some of it.
    QString name{};          ///< The user's own, in the title's place.
    Stage stage = Stage::Set;
    bool isListed = false; ///< Recent leaves out what was only looked at.
    qint64 used = 0;       ///< When it was last used, in milliseconds. No two are equal.

    bool operator==(const Entry&) const = default;
};

using EntryPtr = std::shared_ptr<const Entry>;

/// An entry as it is now, and as it was when this window last kept it, if it did.
struct Revision {
    EntryPtr entry;
    EntryPtr from{};
};

/// What searches have found about a puzzle, and the answer that was showing.
struct Finding {
    ResultPtr result;
    AnswerIndex shown = 0;

    bool operator==(const Finding&) const = default;
};

QByteArray digestOf(const QByteArray& bytes);

/// Leaves the file without it.
std::optional<Finding> takeAnswer(formats::PuzzleFile& file);

bool hasGame(const AnyState& state);
/// Whether they differ only in the player's work, or in which of several puzzles is in view.
bool samePuzzle(const AnyState& a, const AnyState& b);
/// A name for the puzzle that all such states share.
QString puzzleDigestOf(const AnyState& state);

/// Time and hints are never taken back.
formats::Effort mostOf(const formats::Effort& a, const formats::Effort& b);
/// Up to Playing, since only par tells a win.
Stage stageOf(const formats::PuzzleFile& file, const ResultPtr& result);

} // namespace gridwright::ui
