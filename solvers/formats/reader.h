#pragma once

#include "formats/file_error.h"
#include "formats/limits.h"
#include "formats/puzzle_file.h"

#include <QByteArray>
#include <QStringList>

/// The one reader for files, the clipboard and the command line. Bad input throws FileError.
namespace gridwright::formats {

enum class Form {
    Gridwright, ///< Our JSON.
    Contest,    ///< The contest's input form: saving over it changes nothing but the puzzle.
    Other,      ///< Anything else that we understand, and cannot write back.
};

struct Reading {
    PuzzleFile file;
    Form form = Form::Other;
    QStringList notes{}; ///< Each guess that was made, as a sentence for the user.
};

struct ReadOptions {
    std::optional<Kind> required{};  ///< Read it as this puzzle or fail.
    std::optional<Kind> preferred{}; ///< Settles a text that could be either of two puzzles.
    /// Lets a pasted answer, which names no board, be read on the puzzle that is open.
    std::optional<AnyState> open{};
};

/// A panel with clashes is read, so that the window can show them. A saved answer or played steps
/// that fail their check are left out, with a note.
Reading read(const QByteArray& bytes, const ReadOptions& options = {});

/// The square written `row:column`, which may be off any board.
std::optional<Square> squareOf(QStringView text);

enum class Container { Json, Pbm, Text };

/// How an input is laid out, which its first bytes tell.
Container containerOf(const QByteArray& start);

} // namespace gridwright::formats
