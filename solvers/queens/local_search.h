#pragma once

#include "common/random.h"
#include "queens/problem.h"

#include <optional>
#include <vector>

namespace gridwright::queens {

/// Looks for ever smaller placements, and proves nothing. The same steps give the same answers.
class LocalSearch {
public:
    explicit LocalSearch(const Problem& problem) : problem_(problem) {}

    using OnPlaced = std::function<void(std::span<const Square> freeQueens, int bareSquares)>;
    /// Keeps to so many free queens instead, and tells of each placement, covering or not.
    LocalSearch(const Problem& problem, int freeQueens, OnPlaced onPlaced)
        : problem_(problem), fixedCount_(freeQueens), onPlaced_(std::move(onPlaced)) {}

    /// Takes some steps, and says whether best() got better.
    bool run(int steps);
    /// Empty until a placement is found.
    const Placement& best() const { return best_; }

    std::int64_t steps() const { return steps_; }
    std::int64_t stepOfBest() const { return stepOfBest_; }

private:
    template <typename Value>
    using PerSquare = std::array<std::array<Value, maxSide>, maxSide>;

    void restart();
    void step();
    void keep(std::span<const Square> freeQueens);
    void add(Square queen);
    void remove(std::size_t index);
    void removeLeastNeeded();
    void addSpareQueen();
    void addQueenFor(Square target, const Grid& bare);
    Lines linesWithout(Square queen) const;
    Grid bareBeside(const Lines& lines) const;

    const Problem& problem_;
    const std::size_t fixedCount_ = 0;
    const OnPlaced onPlaced_{};
    Random random_{1};
    Placement best_;
    std::int64_t stepOfBest_ = -1;

    std::int64_t steps_ = 0;
    std::int64_t nextRestart_ = 0;
    int restarts_ = 0;
    Grid preferred_{}; ///< The open squares that this restart keeps to, where it can.
    std::vector<Square> queens_;
    Lines occupied_{};
    LineTable queensOn_{};
    PerSquare<int> weight_{};
    PerSquare<std::int64_t> barredUntil_{};
};

} // namespace gridwright::queens
