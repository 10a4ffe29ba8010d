#pragma once

// Lanes are sixteen 16-bit numbers that are worked on at once. Sums wrap round. A comparison gives
// a mask, which is -1 in each lane where it holds and 0 elsewhere.

#include "common/compiler.h"

#if GRIDWRIGHT_GNU
#include "flip/vector_lanes.h"
#else
#include "flip/array_lanes.h"
#endif

#include <array>
#include <cstdint>

namespace gridwright::flip {

inline constexpr int laneCount = 16;

/// One bit for each lane.
using LaneSet = std::uint16_t;

/// Adds numbers exactly, in 32 bits for each lane.
class Total {
public:
    GRIDWRIGHT_INLINE void add(const Lanes& lanes) {
        for (int lane = 0; lane < laneCount; ++lane)
            sums_[lane] += lanes.values[lane];
    }
    const std::array<int, laneCount>& sums() const { return sums_; }

private:
    std::array<int, laneCount> sums_{};
};

/// Adds numbers that are given as logarithms, to within a few per cent. The top 16 bits of a float
/// are nearly its logarithm, so a pair of lanes is read as two floats with no more than a shift.
class LogSum {
public:
    static constexpr int one = 127 << 7;
    static constexpr int doubling = 1 << 7;
    /// Anything less counts as this.
    static constexpr int least = doubling;

    GRIDWRIGHT_INLINE void add(const Lanes& logarithm) { sums_.add(max(logarithm, all(least))); }
    GRIDWRIGHT_INLINE Lanes logarithm() const { return sums_.topBits(); }

private:
    FloatSums sums_;
};

} // namespace gridwright::flip
