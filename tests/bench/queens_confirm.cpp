// A second opinion on whether K queens can cover a board. It includes nothing of Gridwright's, and
// knows nothing of empty columns, diagonal covers, sliding or symmetry.
//
//     queens_confirm ROWS COLUMNS K
//
// prints a placement of at most K queens, or "none". It tries every set of rows as the empty ones.
// Each other row gets a queen, which covers it, so only the empty rows are left to cover. It takes
// a bare square of those and tries each square that sees it.
//
// Its one cut is a sum of whole numbers. Give the bare squares any weights. The queens still to
// come must collect them all, and none collects more than the best square of its row.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <vector>

namespace {

constexpr int maxSide = 32;
using Weight = std::int16_t;
constexpr Weight usualWeight = 100;
constexpr int heaviest = INT16_MAX / (3 * maxSide);

struct Square {
    int row;
    int column;

    bool sees(Square other) const {
        const int across = std::abs(column - other.column);
        return across == 0 || across == std::abs(row - other.row);
    }
};

/// A number for each column and diagonal.
struct Lines {
    std::array<Weight, maxSide> columns{};
    std::array<Weight, 2 * maxSide> falling{};
    std::array<Weight, 2 * maxSide> rising{};

    void add(Square square, Weight amount) {
        columns[square.column] += amount;
        falling[square.column - square.row + maxSide] += amount;
        rising[square.column + square.row] += amount;
    }
    Weight through(Square square) const {
        return columns[square.column] + falling[square.column - square.row + maxSide] +
               rising[square.column + square.row];
    }
};

struct Bare {
    Square square;
    Weight weight;
};

struct Row {
    int number;
    bool hasQueen;
    std::array<Weight, maxSide> open; ///< All ones where a queen may still stand.
};

struct Position {
    std::vector<Bare> bare;
    std::vector<Row> rows; ///< The occupied rows that may take another queen.
    int spare;             ///< The queens that may join a row that has one.

    /// Rules out the squares that the sum forbids, and shifts weight by `step` to the bare squares
    /// that the best squares miss. False if the sum refutes the position.
    bool weigh(int step) {
        Lines weights;
        int slack = 0;
        for (const auto& [square, weight] : bare) {
            weights.add(square, weight);
            slack -= weight;
        }
        const int total = -slack;
        std::array<std::array<Weight, maxSide>, maxSide> gains;
        std::array<Weight, maxSide> best{};
        int top = 0;
        for (int index = 0; index < std::ssize(rows); ++index) {
            const Row& row = rows[index];
            Weight most = 0;
            for (int column = 0; column < maxSide; ++column) {
                gains[index][column] = weights.through({row.number, column}) & row.open[column];
                most = std::max(most, gains[index][column]);
            }
            best[index] = most;
            slack += row.hasQueen ? 0 : most;
            top = most > best[top] ? index : top;
        }
        slack += spare * best[top];
        if (slack < 0)
            return false;

        Lines chosen;
        for (int index = 0; index < std::ssize(rows); ++index) {
            Row& row = rows[index];
            const Weight needed = std::max(0, best[row.hasQueen ? top : index] - slack);
            Weight bestColumn = 0;
            for (Weight column = 0; column < maxSide; ++column) {
                row.open[column] &= -Weight{gains[index][column] >= needed};
                const Weight ifBest = column & -Weight{gains[index][column] == best[index]};
                bestColumn = std::max(bestColumn, ifBest);
            }
            chosen.add({row.number, bestColumn}, !row.hasQueen + (index == top ? spare : 0));
        }
        const int count = static_cast<int>(bare.size());
        const int lift = total < usualWeight * count; // Small weights would round badly.
        for (auto& [square, weight] : bare)
            weight = std::clamp(weight + lift * weight / 8 + step * (1 - chosen.through(square)), 0,
                                heaviest);
        return true;
    }

    void eachSeeing(Square target, const auto& visit) {
        for (Row& row : rows) {
            const int distance = std::abs(row.number - target.row);
            for (const int step : {-distance, 0, distance})
                if (const int column = target.column + step; column >= 0 && column < maxSide)
                    visit(row, column);
        }
    }

    Position after(Square queen) const {
        Position next = *this;
        std::erase_if(next.bare, [&](const Bare& each) { return queen.sees(each.square); });
        Row& row = *std::ranges::find(next.rows, queen.row, &Row::number);
        next.spare -= row.hasQueen;
        row.hasQueen = true;
        std::erase_if(next.rows, [&](const Row& each) { return each.hasQueen && next.spare == 0; });
        return next;
    }
};

bool cover(Position position, std::vector<Square>& placement) {
    if (position.bare.empty()) {
        for (const Row& row : position.rows)
            if (!row.hasQueen)
                placement.push_back({row.number, 0});
        return true;
    }
    if (position.rows.empty())
        return false;
    for (int step = 11; step > 1; --step)
        if (!position.weigh(step))
            return false;

    Square hardest{};
    int fewest = INT32_MAX;
    for (const Bare& bare : position.bare) {
        int choices = 0;
        position.eachSeeing(bare.square,
                            [&](Row& row, int column) { choices -= row.open[column]; });
        hardest = choices < fewest ? bare.square : hardest;
        fewest = std::min(fewest, choices);
    }
    bool covered = false;
    position.eachSeeing(hardest, [&](Row& row, int column) {
        if (covered || row.open[column] == 0)
            return;
        row.open[column] = 0; // Every placement with a queen here is tried now.
        covered = cover(position.after({row.number, column}), placement);
        if (covered)
            placement.push_back({row.number, column});
    });
    return covered;
}

} // namespace

int main(int argc, char** argv) {
    const auto argument = [&](int index) {
        return argc == 4 ? static_cast<int>(std::strtol(argv[index], nullptr, 10)) : 0;
    };
    const int rows = argument(1);
    const int columns = argument(2);
    const int queens = argument(3);
    if (std::min({rows, columns, queens + 1}) < 1 || std::max({rows, columns, queens}) > maxSide) {
        std::cerr << "Usage: queens_confirm ROWS COLUMNS K, with none above 32\n";
        return 2;
    }
    for (std::uint64_t emptyRows = 0; emptyRows >> rows == 0; ++emptyRows) {
        Position start{{}, {}, queens - rows + std::popcount(emptyRows)};
        for (int row = 0; row < rows; ++row) {
            if ((emptyRows >> row & 1) == 0)
                std::fill_n(start.rows.emplace_back(Row{row, false, {}}).open.begin(), columns, -1);
            else
                for (int column = 0; column < columns; ++column)
                    start.bare.push_back({{row, column}, usualWeight});
        }
        if (std::vector<Square> placement; start.spare >= 0 && cover(start, placement)) {
            for (const Square queen : placement)
                std::cout << queen.row << ':' << queen.column << ' ';
            std::cout << '\n';
            return 0;
        }
    }
    std::cout << "none\n";
    return 1;
}
