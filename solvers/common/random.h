#pragma once

#include <cstdint>
#include <random>

namespace gridwright {

/// Gives the same numbers for a seed on every machine, which the standard distributions do not.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// From 0 to bound - 1.
    int below(int bound) {
        const std::uint64_t draw = engine_();
        const auto count = static_cast<std::uint64_t>(bound);
        // Most moves of a search have one or two options, and need not wait for a division.
        return static_cast<int>(count <= 2 ? draw & (count - 1) : draw % count);
    }

private:
    std::mt19937_64 engine_;
};

} // namespace gridwright
