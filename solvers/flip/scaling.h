#pragma once

#include "flip/bound.h"

namespace gridwright::flip {

/// Looks for weights that make lowerBound() high.
class Scaling {
public:
    explicit Scaling(int moveCount) : shares_(moveCount) {}

    /// Each needs the slacks that findSlacks() gives for these weights. resume() also draws on the
    /// last call, and so needs a position with no move open that was closed then.
    void start(const SearchNode& position, const LivePoints& points, Weights& weights,
               const std::vector<Cost>& slacks);
    void resume(const SearchNode& position, const LivePoints& points, Weights& weights,
                const std::vector<Cost>& slacks);

    /// How much of an open move the fractional answer uses: roughly from 0 to 1.
    double share(MoveId move) const;

private:
    void sweep(const SearchNode& position, const LivePoints& points, Weights& weights, int times);
    void balanceOdd(std::span<const MoveId> moves, Weight& weight);
    bool balanceEven(std::span<const MoveId> moves, Weight& weight);
    void scale(std::span<const MoveId> moves, Cost logFactor);

    std::vector<std::int64_t> shares_; ///< The bits of doubles.
    std::vector<Point> busyEven_;
};

} // namespace gridwright::flip
