#pragma once

#include <QString>

#include <array>

namespace gridwright::games {

/// Of a rule, how hard it is to see. Of a puzzle, the hardest rule that it needs.
enum class Level { Easy, Medium, Hard };

inline constexpr std::array allLevels{Level::Easy, Level::Medium, Level::Hard};

/// As in "Easy".
QString nameOf(Level level);
/// As in "easy", for the command line.
QString keyOf(Level level);

} // namespace gridwright::games
