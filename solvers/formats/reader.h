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

/// What a plain mark in a drawing, or a pair of row and column, stands for.
enum class Marked { Turrets, Blocked };

struct ReadOptions {
    std::optional<Kind> required{};  ///< Read it as this puzzle or fail.
    std::optional<Kind> preferred{}; ///< Settles a text that could be either of two puzzles.
    /// Lets a pasted answer, which names no board, be read on the puzzle that is open.
    std::optional<AnyState> open{};
    std::optional<Marked> marked{};
    std::optional<int> from{}; ///< The number of a panel's first row and column.
    bool namesFlags = false;   ///< Notes tell how the command line gives those two.
};

/// A way in which a text could mean something else.
struct Alternative {
    QString note;      ///< How it was read.
    QString offer;     ///< The other way, in words for a button.
    ReadOptions other; ///< What reads it so, if it can be.
};

struct Reading {
    PuzzleFile file;
    Form form = Form::Other;
    QStringList notes{}; ///< Each guess that was made, as a sentence for the user.
    std::vector<Alternative> alternatives{};
    bool isDoubtful = false; ///< A guess that breaks the rules. Any other reading is likelier.
};

/// The refusal of a text that is not even nearly a puzzle, so that no line is to blame.
class NoForm : public FileError {
public:
    explicit NoForm(const ReadOptions& options);
};

/// A panel with clashes is read, so that the window can show them. A saved answer or played steps
/// that fail their check are left out, with a note.
Reading read(const QByteArray& bytes, const ReadOptions& options = {});

/// The square written `row:column`, which may be off any board.
std::optional<Square> squareOf(QStringView text);

enum class Container { Json, Pbm, Proof, Challenge, Text };

/// How an input is laid out, which its first bytes tell.
Container containerOf(const QByteArray& start);

} // namespace gridwright::formats
