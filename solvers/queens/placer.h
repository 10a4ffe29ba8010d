#pragma once

#include "queens/round.h"

namespace gridwright::queens {

/// What the free queens must do: stand on each required line, and on allowed lines only.
struct Demand {
    Lines required{};
    Lines allowed{};
};

/// Finds every way to meet a demand, and gives each to the worker.
class Placer {
public:
    explicit Placer(Worker& worker);

    /// The demand is on the free queens that are not yet placed. See Worker::found() for the
    /// subgroup.
    void placeRest(std::span<const Square> placed, const Demand& demand, const Grid& open,
                   SymmetrySet subgroup);

private:
    void place(const Demand& demand, const Grid& open, int left);
    void branch(Demand demand, const Grid& open, int left);
    Demand after(Square queen, Demand demand) const;

    Worker& worker_;
    const Problem& problem_;
    SymmetrySet subgroup_ = 0;
    std::vector<Square> queens_;
};

} // namespace gridwright::queens
