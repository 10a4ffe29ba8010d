#pragma once

#include "formats/puzzle_file.h"
#include "games/any_game.h"

#include <QByteArray>
#include <QStringList>

#include <span>
#include <string>
#include <string_view>

namespace gridwright::formats {

/// The versioned `.gridwright` form, which keeps everything.
QByteArray toJson(const PuzzleFile& file);

/// The contest's input form.
QByteArray toContestText(const AnyState& state);

/// What toContestText() would drop, as the items of a list, such as "The pinned squares".
QStringList droppedByContestText(const PuzzleFile& file);

/// Takes the next piece of a text, and the share of the whole that is then written.
using TextSink = std::function<void(std::string_view text, double done)>;

struct OutputSize {
    std::uint64_t lines = 0;
    double bytes = 0; ///< An estimate, which can pass what 64 bits hold.
};

/// A result as the contest's output, with the state that it was found for, and the answer that is
/// showing.
struct ContestOutput {
    games::AnyState state;
    games::ResultPtr result;
    games::AnswerIndex selected = 0;

    OutputSize size() const;
    /// Throws FileError if the state has no output.
    void write(const std::stop_token& stop, const TextSink& sink) const;
};

} // namespace gridwright::formats
