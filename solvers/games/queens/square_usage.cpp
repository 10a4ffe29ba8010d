#include "games/queens/square_usage.h"

#include "games/queens/queens_game.h"

#include <algorithm>

namespace gridwright::games {

namespace {

bool isLeftAlone(std::span<const Square> squares, Symmetry symmetry, BoardSize size) {
    return std::ranges::all_of(squares, [&](Square square) {
        return std::ranges::find(squares, transformed(square, symmetry, size)) != squares.end();
    });
}

/// A placement that some symmetry leaves alone has its centre of mass on an axis. Few do.
bool balancesOnAnAxis(std::span<const Square> queens, BoardSize size) {
    int down = 0;
    int across = 0;
    for (const Square queen : queens) {
        down += 2 * queen.row - (size.rows - 1);
        across += 2 * queen.column - (size.columns - 1);
    }
    return down == 0 || across == 0 || down == across || down == -across;
}

} // namespace

SquareUsage usageOf(const queens::Puzzle& puzzle, const queens::Placements& listed) {
    const BoardSize size = puzzle.size;
    const auto indexOf = [size](Square square) {
        return square.row * size.columns + square.column;
    };
    SquareUsage usage{listed.usage(), listed.size()};
    usage.uses.resize(static_cast<std::size_t>(size.rows) * size.columns);
    if (!puzzle.unique)
        return usage;

    // The images of a placement are its class, each member as often as there are symmetries that
    // leave it alone. So each placement is weighed by the size of its class.
    const std::vector<Symmetry> group = symmetriesOf(puzzle);
    std::vector<std::uint64_t> weighed(usage.uses.size());
    usage.placements = 0;
    listed.forEach([&](std::span<const Square> queens) {
        const auto fixes = [&](Symmetry symmetry) { return isLeftAlone(queens, symmetry, size); };
        std::uint64_t members = group.size();
        if (balancesOnAnAxis(queens, size))
            members /= static_cast<std::uint64_t>(std::ranges::count_if(group, fixes));
        usage.placements += members;
        for (const Square queen : queens)
            weighed[indexOf(queen)] += members;
        return true;
    });
    for (const Square square : queens::uncovered(size, {})) {
        std::uint64_t sum = 0;
        for (const Symmetry symmetry : group)
            sum += weighed[indexOf(transformed(square, symmetry, size))];
        usage.uses[indexOf(square)] = sum / group.size();
    }
    return usage;
}

} // namespace gridwright::games
