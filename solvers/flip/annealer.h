#pragma once

#include "common/monitor.h"
#include "flip/draft.h"

#include <optional>

namespace gridwright::flip {

/// Finds short answers, and proves nothing. It uses whole numbers alone, so a seed gives the same
/// answers on every processor.
class Annealer {
public:
    /// The first run has `firstSteps` steps for each odd point.
    Annealer(const Lattice& lattice, const Parities& odd, std::uint64_t seed, int firstSteps);

    /// Goes on for about `steps`, or until it has an answer of `goal` moves or the monitor stops.
    /// Gives the shortest answer that it met, if that has fewer than `known` moves.
    std::optional<Moves> advance(std::int64_t steps, int known, int goal, Monitor& monitor);

private:
    /// In 2^-20 of a move.
    using Price = int;

    std::uint64_t random();
    void tick();
    void beginStage();
    void setPrices(Point point);

    Lattice lattice_;
    Draft draft_;
    std::uint64_t state_;
    int crowding_;  ///< The odd points, times their share of all points.
    int doublings_; ///< Its logarithm, in 2^-16, counted from that of a usual picture.
    std::vector<Draft::Energy> noise_;
    /// What the faults at each point have added to its usual price and to its crowded one.
    std::vector<std::array<Price, 2>> surcharges_;
    Price missed_ = 0;  ///< Of an odd point with no move.
    Price stray_ = 0;   ///< Of an even point with an odd number.
    Price doubled_ = 0; ///< Of an odd point with two, or four.
    std::int64_t stepsInTick_;
    std::int64_t stepsToTick_ = 0;
    int ticks_ = 0;
    int stage_ = 0;
    bool closedInStage_ = false; ///< Whether the draft has been an answer.
    bool closedInRun_ = false;
};

} // namespace gridwright::flip
