#pragma once

#include <cstdint>
#include <random>

namespace gridwright {

/// Gives the same numbers for a seed on every machine, which the standard distributions do not.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// From 0 to bound - 1.
    int below(int bound) { return static_cast<int>(engine_() % static_cast<std::uint64_t>(bound)); }

private:
    std::mt19937_64 engine_;
};

} // namespace gridwright
