#pragma once

#include "formats/challenge.h"
#include "formats/json/json_form.h"
#include "formats/reader.h"
#include "formats/text/data_lines.h"
#include "formats/text/output_words.h"
#include "formats/writer.h"
#include "games/judgement.h"

#include <charconv>
#include <string>

namespace gridwright::formats {

/// How one puzzle is read and written. Each specialises it, in a header that all_forms.h lists.
template <typename Game>
struct FormOf;

template <typename Game, typename State = typename Game::State, typename Own = FormOf<Game>>
concept HasForm = requires(State state, Saved saved, JsonField field, ObjectWriter json,
                           Lines lines, ReadOptions options, std::string text, Result result,
                           AnswerIndex answer, std::stop_token stop, TextSink sink) {
    /// Its keys at the top level of the JSON form, apart from those that every puzzle has.
    { Own::keys() } -> Is<QStringList>;
    /// The oldest format version that holds the puzzle.
    { Own::versionFor(state) } -> Is<int>;
    /// The puzzle, from the top level. Each of these readers throws FileError.
    { Own::readPuzzle(field) } -> Is<State>;
    /// The steps that were played on it.
    { Own::readPlayed(field, state) } -> Is<decltype(state.played)>;
    /// The pencil marks, once the state has its steps.
    { Own::readMarks(field, state) } -> Is<decltype(state.marks)>;
    /// The saved answer, which must be checked against the puzzle.
    { Own::readAnswer(field, state) } -> Is<Saved>;
    /// The puzzle's own keys. Steps and marks are written by jsonOf().
    Own::write(json, state);
    /// The keys of the answer.
    Own::write(json, state, saved);

    /// Any of its text forms, of at least one line. Nothing, unless the text is nearly in one of
    /// them: only then may a FileError blame a line.
    { Own::readText(lines, options) } -> Is<std::optional<Reading>>;
    /// A sentence on its contest form, for someone whose text was in no form.
    { Own::describeText() } -> Is<QString>;
    /// The puzzle in the contest's input form.
    Own::appendInput(text, state);
    /// What the contest's input form cannot hold of the puzzle, as in "The pinned squares".
    { Own::droppedByInput(state) } -> Is<QStringList>;
    /// The result in the contest's output form, a piece at a time. Throws FileError if it has none.
    Own::writeAnswer(state, result, answer, stop, sink);
    /// About how long that is.
    { Own::sizeOfAnswer(state, result) } -> Is<OutputSize>;
};

// The rest is optional.

/// A game that has test sets needs this.
template <typename Game, typename Own = FormOf<Game>>
concept HasJudge = requires(typename Game::State input, Lines start, OutputWords output,
                            Terms terms, Judgement judgement, std::string text, Control control,
                            bool isShown) {
    /// Whether a text that starts so is meant as output for it, as isOutputFor() asks.
    { Own::looksLikeOutput(input, start, isShown) } -> Is<bool>;
    /// Reads a program's output, and adds its faults. May throw MalformedOutput.
    Own::judgeOutput(input, output, terms, judgement);
    /// Searches for a right output. Returns false if it was stopped.
    { Own::appendOutput(text, input, control) } -> Is<bool>;
};

template <typename Game, typename Own = FormOf<Game>>
concept HasLongInputs = requires(ByteSource input, OutputWords output, Terms terms,
                                 Judgement judgement) {
    /// As judgeOutput(), for an input of any length that is still to be read.
    Own::judgeLongInput(input, output, terms, judgement);
};

template <typename Game>
concept HasChallenges = requires(typename Game::Puzzle puzzle, Challenge challenge) {
    { FormOf<Game>::challengeOf(puzzle) } -> Is<Challenge>;
    /// Its squares are on its board. Throws std::logic_error if the game has no such board.
    { FormOf<Game>::stateOf(challenge) } -> Is<typename Game::State>;
};

template <typename Game>
concept HasLetters = requires(Line line) {
    /// Whether the line's letters are part of the puzzle, so that it is no title.
    { FormOf<Game>::holdsPieces(line) } -> Is<bool>;
};

template <typename Game>
concept HasBitmaps = requires(QByteArray bytes) {
    /// Netpbm's black and white format, plain or binary. The bytes start with P1 or P4.
    { FormOf<Game>::readPbm(bytes) } -> Is<typename Game::State>;
};

/// The open state, if there is one of this type.
template <typename State>
const State* openState(const ReadOptions& options) {
    return options.open ? std::get_if<State>(&*options.open) : nullptr;
}

inline void appendNumber(std::string& out, qint64 number, char after) {
    std::array<char, 24> digits{};
    char* end = std::to_chars(digits.data(), &digits.back(), number).ptr;
    *end++ = after;
    out.append(digits.data(), end);
}

} // namespace gridwright::formats
