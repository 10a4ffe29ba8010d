#pragma once

#include "formats/puzzle_file.h"

/// A puzzle as one line of text, which docs/formats.md sets out. People keep these lines.
namespace gridwright::formats {

/// All that a challenge says of its puzzle.
struct Challenge {
    BoardSize size;
    std::vector<Square> cells{};  ///< Black, blocked or forbidden.
    std::vector<Region> pieces{}; ///< The steps that are given.
    bool isVariant = false;
};

/// Empty if its game has no challenges.
QString toChallenge(const AnyPuzzle& puzzle);
bool hasChallenge(const QString& text);
/// Each one in the text, whatever stands round it. Throws FileError.
std::vector<AnyState> challengesIn(const QString& text);
/// The same for a text that is still being typed: none, if any has a fault.
std::vector<AnyState> soundChallengesIn(const QString& text);

} // namespace gridwright::formats
