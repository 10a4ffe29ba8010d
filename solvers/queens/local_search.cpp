// Moves one queen a step: the least needed goes to the best square that covers some bare square.
// Squares that stay bare grow heavier, which pulls the search out of dead ends. It holds one queen
// fewer than the best placement so far, or else a fixed number. Every move keeps to the open
// squares and to independence, and best() always covers the board.

#include "queens/local_search.h"

#include <algorithm>
#include <limits>

namespace gridwright::queens {

namespace {
constexpr int stepsPerRestart = 2000;
}

bool LocalSearch::run(int steps) {
    const std::int64_t start = steps_;
    for (int count = 0; count < steps; ++count, ++steps_) {
        if (steps_ == nextRestart_)
            restart();
        step();
    }
    return stepOfBest_ >= start;
}

// The best placements known on large boards keep to every other row and every other column, so
// every second restart does too.
void LocalSearch::restart() {
    while (!queens_.empty())
        remove(0);
    for (auto& row : weight_)
        row.fill(1);
    preferred_ = problem_.open;
    if (restarts_ % 2 == 1) {
        const int rowParity = restarts_ / 2 % 2;
        const int columnParity = restarts_ / 4 % 2;
        for (int row = 0; row < problem_.size.rows; ++row)
            preferred_[row] &= row % 2 == rowParity ? colourMask(columnParity) : 0;
    }
    ++restarts_;
    nextRestart_ += stepsPerRestart;
}

void LocalSearch::step() {
    Grid bare = bareBeside(occupied_);
    const auto hasRoom = [&] {
        if (onPlaced_)
            return queens_.size() < fixedCount_;
        return best_.empty() || problem_.pins.size() + queens_.size() + 1 < best_.size();
    };
    if (onPlaced_ && !hasRoom())
        onPlaced_(queens_, countOf(bare));
    else if (!onPlaced_ && bare == Grid{})
        keep(queens_);
    while (!hasRoom() && !queens_.empty())
        removeLeastNeeded();
    if (!hasRoom())
        return;

    bare = bareBeside(occupied_);
    int seen = 0;
    std::array<Square, 8> targets{};
    const int skip = random_.below(problem_.size.rows);
    for (int index = 0; index < problem_.size.rows && seen < std::ssize(targets); ++index) {
        const int row = (index + skip) % problem_.size.rows;
        for (const int column : BitsOf(bare[row] & problem_.inReach[row]))
            if (seen < std::ssize(targets))
                targets[seen++] = {row, column};
    }
    if (seen > 0)
        addQueenFor(targets[random_.below(seen)], bare);
    else if (onPlaced_)
        addSpareQueen();
    forEachSquare(bareBeside(occupied_), problem_.size.rows,
                  [&](Square square) { ++weight_[square.row][square.column]; });
}

void LocalSearch::keep(std::span<const Square> freeQueens) {
    if (!best_.empty() && problem_.pins.size() + freeQueens.size() >= best_.size())
        return;
    problem_.complete(freeQueens, best_);
    stepOfBest_ = steps_;
}

void LocalSearch::add(Square queen) {
    queens_.push_back(queen);
    addToLinesThrough(queen, 1, queensOn_);
    addLinesThrough(queen, occupied_);
}

void LocalSearch::remove(std::size_t index) {
    const Square queen = queens_[index];
    occupied_ = linesWithout(queen);
    addToLinesThrough(queen, -1, queensOn_);
    queens_.erase(queens_.begin() + static_cast<std::ptrdiff_t>(index));
    barredUntil_[queen.row][queen.column] = steps_ + 1 + random_.below(3);
}

void LocalSearch::removeLeastNeeded() {
    std::size_t choice = 0;
    int leastLoss = std::numeric_limits<int>::max();
    // The newest queen stays, or the search would only undo its last step.
    for (std::size_t index = 0; index + 1 < queens_.size(); ++index) {
        int loss = 0;
        forEachSquare(bareBeside(linesWithout(queens_[index])), problem_.size.rows,
                      [&](Square square) { loss += weight_[square.row][square.column]; });
        if (loss < leastLoss) {
            leastLoss = loss;
            choice = index;
        }
    }
    remove(choice);
}

/// For when there is nothing left to cover. Where no queen may attack another, one has to go
/// instead.
void LocalSearch::addSpareQueen() {
    if (problem_.independent)
        return remove(random_.below(static_cast<int>(queens_.size())));
    Grid vacant = problem_.open;
    for (const Square queen : queens_)
        vacant[queen.row] &= ~bit(queen.column);
    add(squaresIn(vacant).front());
}

void LocalSearch::addQueenFor(Square target, const Grid& bare) {
    LineTable bareWeight{};
    forEachSquare(bare, problem_.size.rows, [&](Square square) {
        addToLinesThrough(square, weight_[square.row][square.column], bareWeight);
    });
    std::optional<Square> choice;
    std::pair<bool, int> bestScore{false, -1};
    for (int row = 0; row < problem_.size.rows; ++row) {
        Mask candidates = problem_.open[row] & squaresSeenFrom(target, row);
        if (problem_.independent)
            candidates &= bare[row];
        for (const int column : BitsOf(candidates)) {
            if (barredUntil_[row][column] > steps_)
                continue;
            // All four of a square's lines count the square itself.
            const int overlap = has(bare[row], column) ? 3 * weight_[row][column] : 0;
            const std::pair score{has(preferred_[row], column),
                                  sumOfLinesThrough({row, column}, bareWeight) - overlap};
            if (score > bestScore) {
                bestScore = score;
                choice = {row, column};
            }
        }
    }
    if (choice)
        add(*choice);
    else if (!queens_.empty())
        remove(random_.below(static_cast<int>(queens_.size())));
}

Lines LocalSearch::linesWithout(Square queen) const {
    Lines lines = occupied_;
    const PerDirection<int> through = linesThrough(queen);
    for (const Direction direction : allDirections)
        if (queensOn_[direction][through[direction]] == 1)
            lines[direction] &= ~bit(through[direction]);
    return lines;
}

Grid LocalSearch::bareBeside(const Lines& lines) const {
    Grid bare{};
    for (const int row : BitsOf(lowBits(problem_.size.rows) & ~lines[Rows]))
        bare[row] = problem_.bare[row] & ~squaresOnAny(lines, row);
    return bare;
}

} // namespace gridwright::queens
