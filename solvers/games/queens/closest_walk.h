#pragma once

#include "common/random.h"
#include "games/queens/closest_board.h"
#include "games/queens/closest_records.h"

namespace gridwright::games::closest {

/// A local search for close placements. It proves nothing, but gives the exact search its bound
/// and a board too large to finish its answer.
class Walk {
public:
    Walk(const Start& start, Records& records) : start_(start), records_(records) {}

    void run(int steps);

private:
    struct Choice {
        std::size_t queen = 0;
        std::size_t seat = 0;
        int uncovered = Records::none + 1;
        int ties = 0;
    };

    void restart();
    void step();
    void consider(const Bare& bare, std::size_t queen, Choice& best);
    void record(int uncovered);

    const Start& start_;
    Records& records_;
    Random random_{1};
    std::vector<Square> seats_;       ///< The open squares that this run keeps to.
    std::vector<std::size_t> queens_; ///< The seat of each free queen.
    /// The step from which each seat may be taken: never while it holds a queen.
    std::vector<std::int64_t> freeFrom_;
    std::int64_t step_ = 0;
    std::int64_t restartAt_ = 0;
    int bestOfRun_ = 0;
    int runs_ = 0;
};

} // namespace gridwright::games::closest
