#include "games/flip/shapes.h"

#include <algorithm>
#include <cmath>

namespace gridwright::games {

namespace {

std::array<Square, 4> cellsBeside(Square cell) {
    const auto [row, column] = cell;
    return {{{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}};
}

/// The rim of a shape in the box. `holds` gets a cell's distances from the middle, as shares of
/// those to the box's sides.
std::vector<Square> rimOf(Square from, Square to, bool (*holds)(double down, double across)) {
    const Square first{std::min(from.row, to.row), std::min(from.column, to.column)};
    const Square last{std::max(from.row, to.row), std::max(from.column, to.column)};
    // Both middle lines of an even side count as the middle, so a flat shape is as long as its box.
    const auto share = [](int place, int start, int end) {
        const int twice = std::abs(2 * place - start - end);
        return twice <= 1 ? 0 : twice / (end - start + 0.8);
    };
    const auto isInside = [&](Square cell) {
        return holds(share(cell.row, first.row, last.row),
                     share(cell.column, first.column, last.column));
    };
    std::vector<Square> rim;
    for (int row = first.row; row <= last.row; ++row)
        for (int column = first.column; column <= last.column; ++column)
            if (isInside({row, column}) &&
                !std::ranges::all_of(cellsBeside({row, column}), isInside))
                rim.push_back({row, column});
    return rim;
}

} // namespace

std::vector<Square> rectangleBetween(Square from, Square to) {
    return rimOf(from, to, [](double down, double across) { return std::max(down, across) < 1; });
}

std::vector<Square> ellipseBetween(Square from, Square to) {
    return rimOf(from, to, [](double down, double across) { return std::hypot(down, across) < 1; });
}

std::vector<Square> areaAround(Square start, const flip::Picture& picture) {
    const bool isBlack = picture.isBlack(start);
    flip::Picture left = picture;
    left.setBlack(start, !isBlack);
    std::vector<Square> area{start};
    for (std::size_t next = 0; next < area.size(); ++next) {
        for (const Square cell : cellsBeside(area[next])) {
            if (left.fits({cell}) && left.isBlack(cell) == isBlack) {
                left.setBlack(cell, !isBlack);
                area.push_back(cell);
            }
        }
    }
    return area;
}

std::vector<Square> cellsOf(flip::Move move) {
    std::vector<Square> cells;
    for (int down = 0; down < move.side; ++down)
        for (int across = 0; across < move.side; ++across)
            cells.push_back({move.corner.row + down, move.corner.column + across});
    return cells;
}

} // namespace gridwright::games
