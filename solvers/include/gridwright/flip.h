#pragma once

#include <gridwright/board.h>
#include <gridwright/search.h>

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

/// A move inverts a square region of a white grid. Find the fewest moves that make a picture.
namespace gridwright::flip {

inline constexpr int maxSide = 64;

struct Move {
    Square corner; ///< The top left cell.
    int side = 1;

    auto operator<=>(const Move&) const = default;
};

/// A square grid of black and white cells. A cell or move off the grid throws std::out_of_range.
class Picture {
public:
    /// All white. Throws std::invalid_argument unless `side` is from 1 to maxSide.
    explicit Picture(int side = 1);

    int side() const { return side_; }
    bool fits(Move move) const;
    bool isBlack(Square cell) const;
    void setBlack(Square cell, bool black);
    void apply(Move move);

    bool operator==(const Picture&) const = default;

private:
    int side_;
    std::array<std::uint64_t, maxSide> rows_{};
};

struct Result {
    Outcome outcome = Outcome::Stopped; ///< Never Impossible: every picture can be made.
    std::vector<Move> moves;            ///< Always makes the picture. Larger squares come first.
    int lowerBound = 0;                 ///< Equals moves.size() exactly when proved.
};

/// Finds the fewest moves. `onImproved` gets the first valid answer, and then better ones.
Result solve(const Picture& picture, const Control& control = {},
             const std::function<void(const Result&)>& onImproved = {});

/// Whether the moves all fit and make the picture from white. Shares no code with solve().
bool makes(std::span<const Move> moves, const Picture& picture);

/// The grid points, from (0, 0) to (side, side), that touch an odd number of black cells.
/// Each must be a corner of some move.
std::vector<Square> oddCorners(const Picture& picture);

} // namespace gridwright::flip
