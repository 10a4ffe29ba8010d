#pragma once

#include "formats/json/json_form.h"
#include "formats/reader.h"
#include "formats/text/data_lines.h"

#include <charconv>
#include <string>

namespace gridwright::formats {

/// How one puzzle is read and written. Each specialises it in PUZZLE/PUZZLE_form.h.
template <typename Game>
struct FormOf;

template <typename Game, typename State = typename Game::State,
          typename Saved = typename Game::Saved, typename Own = FormOf<Game>>
concept HasForm = requires(State state, Saved saved, JsonField field, ObjectWriter json,
                           Lines lines, ReadOptions options, std::string text) {
    /// Its keys at the top level of the JSON form, apart from those that every puzzle has.
    { Own::keys() } -> std::same_as<QStringList>;
    /// The oldest format version that holds the puzzle.
    { Own::versionFor(state) } -> std::same_as<int>;
    { Own::readPuzzle(field) } -> std::same_as<State>;
    { Own::readPlayed(field, state) } -> std::same_as<decltype(state.played)>;
    { Own::readMarks(field, state) } -> std::same_as<decltype(state.marks)>;
    { Own::readAnswer(field, state) } -> std::same_as<Saved>;
    Own::write(json, state);
    Own::write(json, saved);

    /// How strongly the shape of a text suggests this puzzle. The highest bid reads it.
    { Own::bid(lines, options) } -> std::same_as<int>;
    /// Any of its text forms. There is at least one line.
    { Own::readText(lines, options) } -> std::same_as<Reading>;
    /// Whether a text that looks like another puzzle could still be meant as this reading.
    { Own::isPlausible(state, true) } -> std::same_as<bool>;
    Own::appendInput(text, state);
    /// What the contest's input form cannot hold of the puzzle, as in "The pinned squares".
    { Own::droppedByInput(state) } -> std::same_as<QStringList>;
};

/// The scale on which puzzles bid for a text.
namespace bids {
inline constexpr int none = 0;
inline constexpr int fallback = 1; ///< Any grid of symbols.
inline constexpr int shape = 2;    ///< It has the look of one of the puzzle's forms.
inline constexpr int numbers = 3;  ///< It is nothing but a size, or squares.
inline constexpr int closing = 4;  ///< It is the puzzle's empty input.
inline constexpr int answer = 5;   ///< It is an answer, with the right count of lines.
} // namespace bids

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
