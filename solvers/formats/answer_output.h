#pragma once

#include "games/any_result.h"

#include <string_view>

/// A result as the contest's output. Each puzzle has its own in PUZZLE/PUZZLE_answer.h.
namespace gridwright::formats {

/// Takes the next piece of a text, and the share of the whole that is then written.
using TextSink = std::function<void(std::string_view text, double done)>;

struct OutputSize {
    std::uint64_t lines = 0;
    double bytes = 0; ///< An estimate, which can pass what 64 bits hold.
};

/// A result with the state that it was found for, and the choice that is showing.
struct Answer {
    games::AnyState state;
    games::ResultPtr result;
    games::Choice choice = 0;

    OutputSize size() const;
    /// Throws FileError if the state has no output.
    void write(const std::stop_token& stop, const TextSink& sink) const;
};

} // namespace gridwright::formats
