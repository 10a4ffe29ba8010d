#include "support.h"

#include <algorithm>

namespace gridwright::queens {

Visitor appendTo(PlacementList& placements) {
    return [&placements](std::span<const Square> queens) {
        placements.emplace_back(queens.begin(), queens.end());
        return true;
    };
}

PlacementList contentsOf(const Placements& placements) {
    PlacementList contents;
    placements.forEach(appendTo(contents));
    return contents;
}

Puzzle randomPuzzle(Random& random, BoardSize largest) {
    BoardSize size{1 + random.below(largest.rows), 1 + random.below(largest.columns)};
    if (random.below(3) == 0)
        size.columns = size.rows;
    if (random.below(2) == 0)
        std::swap(size.rows, size.columns);

    const Symmetry symmetry = allSymmetries.at(random.below(allSymmetries.size()));
    const bool fits = size.rows == size.columns || symmetry == Symmetry::Rotate180 ||
                      symmetry == Symmetry::VerticalMirror ||
                      symmetry == Symmetry::HorizontalMirror;
    const auto scatter = [&](int count) {
        std::vector<Square> squares;
        while (std::ssize(squares) < count) {
            const Square first{random.below(size.rows), random.below(size.columns)};
            Square square = first;
            do {
                squares.push_back(square);
                square = fits ? transformed(square, symmetry, size) : first;
            } while (square != first);
        }
        return squares;
    };

    Puzzle puzzle{size};
    puzzle.pinned = scatter(random.below(2) * random.below(5));
    puzzle.forbidden = scatter(random.below(3) * random.below(size.rows * size.columns));
    std::erase_if(puzzle.forbidden,
                  [&](Square square) { return std::ranges::count(puzzle.pinned, square) > 0; });
    puzzle.independent = random.below(3) == 0;
    puzzle.unique = random.below(3) == 0;
    return puzzle;
}

std::string describe(const Puzzle& puzzle) {
    const auto pair = [](int first, char between, int second) {
        return std::to_string(first) + between + std::to_string(second);
    };
    std::string text = "--size " + pair(puzzle.size.rows, 'x', puzzle.size.columns);
    text += puzzle.independent ? " --independent" : "";
    text += puzzle.unique ? " --unique" : "";
    for (const Square square : puzzle.pinned)
        text += " --pin " + pair(square.row, ':', square.column);
    for (const Square square : puzzle.forbidden)
        text += " --forbid " + pair(square.row, ':', square.column);
    return text;
}

} // namespace gridwright::queens
