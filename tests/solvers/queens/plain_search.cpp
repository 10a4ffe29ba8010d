#include "plain_search.h"

#include <algorithm>
#include <bitset>
#include <cstdlib>
#include <set>

namespace plain {

using gridwright::Square;

namespace {

constexpr int maxSquares = 128;
using Squares = std::bitset<maxSquares>;

class Board {
public:
    explicit Board(const Puzzle& puzzle) : puzzle_(puzzle) {
        for (int row = 0; row < puzzle.size.rows; ++row)
            for (int column = 0; column < puzzle.size.columns; ++column)
                squares_.push_back({row, column});
        for (int index = 0; index < count(); ++index) {
            all_.set(index);
            pinned_[index] = std::ranges::count(puzzle.pinned, squares_[index]) > 0;
            forbidden_[index] = std::ranges::count(puzzle.forbidden, squares_[index]) > 0;
            for (int other = 0; other < count(); ++other) {
                const int down = std::abs(squares_[index].row - squares_[other].row);
                const int across = std::abs(squares_[index].column - squares_[other].column);
                seen_.at(index)[other] = down == 0 || across == 0 || down == across;
            }
        }
    }

    std::vector<Placement> bruteForce(int queens) {
        trySets({}, {}, 0, queens);
        return {found_.begin(), found_.end()};
    }

    std::vector<Placement> leastPlacements() {
        Squares covered;
        for (int index = 0; index < count(); ++index) {
            if (pinned_[index] && !allows(index, covered))
                return {};
            covered |= pinned_[index] ? seen_[index] : Squares();
        }
        for (int more = 0; found_.empty() && ranOutOfQueens_; ++more) {
            ranOutOfQueens_ = false;
            cover(pinned_, covered, pinned_, more);
        }
        return {found_.begin(), found_.end()};
    }

private:
    int count() const { return static_cast<int>(squares_.size()); }

    bool allows(int index, const Squares& covered) const {
        return !forbidden_[index] && !(puzzle_.independent && covered[index]);
    }

    void keep(const Squares& queens) {
        Placement placement;
        for (int index = 0; index < count(); ++index)
            if (queens[index])
                placement.push_back(squares_[index]);
        found_.insert(placement);
    }

    void trySets(const Squares& queens, const Squares& covered, int from, int more) {
        if (more == 0 && covered == all_ && (queens & pinned_) == pinned_)
            keep(queens);
        for (int index = from; more > 0 && index < count(); ++index)
            if (allows(index, covered))
                trySets(Squares(queens).set(index), covered | seen_[index], index + 1, more - 1);
    }

    void cover(const Squares& queens, const Squares& covered, Squares tried, int more) {
        if (covered == all_) {
            keep(queens);
            return;
        }
        if (more == 0) {
            ranOutOfQueens_ = true;
            return;
        }
        int bare = 0;
        while (covered[bare])
            ++bare;
        for (int index = 0; index < count(); ++index)
            if (seen_[bare][index] && !tried[index] && allows(index, covered))
                cover(Squares(queens).set(index), covered | seen_[index], tried.set(index),
                      more - 1);
    }

    const Puzzle& puzzle_;
    std::vector<Square> squares_;
    std::array<Squares, maxSquares> seen_;
    Squares all_;
    Squares pinned_;
    Squares forbidden_;
    bool ranOutOfQueens_ = true;
    std::set<Placement> found_;
};

std::set<Square> imageOf(const std::vector<Square>& squares, gridwright::BoardSize size, int map) {
    std::set<Square> image;
    for (Square square : squares) {
        if ((map & 1) != 0)
            square.row = size.rows - 1 - square.row;
        if ((map & 2) != 0)
            square.column = size.columns - 1 - square.column;
        if ((map & 4) != 0)
            std::swap(square.row, square.column);
        image.insert(square);
    }
    return image;
}

} // namespace

std::vector<Placement> bruteForce(const Puzzle& puzzle, int queens) {
    return Board(puzzle).bruteForce(queens);
}

std::vector<Placement> leastPlacements(const Puzzle& puzzle) {
    return Board(puzzle).leastPlacements();
}

std::vector<Placement> leastOfEachClass(const Puzzle& puzzle, const std::vector<Placement>& all) {
    std::vector<Placement> least = all;
    for (int map = 1; map < (puzzle.size.rows == puzzle.size.columns ? 8 : 4); ++map) {
        const auto keeps = [&](const std::vector<Square>& squares) {
            return imageOf(squares, puzzle.size, map) == imageOf(squares, puzzle.size, 0);
        };
        if (!keeps(puzzle.pinned) || !keeps(puzzle.forbidden))
            continue;
        std::erase_if(least, [&](const Placement& placement) {
            return std::ranges::lexicographical_compare(imageOf(placement, puzzle.size, map),
                                                        placement);
        });
    }
    return least;
}

} // namespace plain
