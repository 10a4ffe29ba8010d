#pragma once

#include <cstdint>
#include <limits>
#include <stdexcept>

namespace gridwright::queens {

inline void requireFit(bool fits) {
    if (!fits)
        throw std::overflow_error("the number of placements does not fit in 64 bits");
}

inline std::uint64_t checkedSum(std::uint64_t left, std::uint64_t right) {
    requireFit(left <= std::numeric_limits<std::uint64_t>::max() - right);
    return left + right;
}

inline std::uint64_t checkedProduct(std::uint64_t left, std::uint64_t right) {
    requireFit(right == 0 || left <= std::numeric_limits<std::uint64_t>::max() / right);
    return left * right;
}

struct Counts {
    std::uint64_t total = 0;
    std::uint64_t classes = 0;

    void add(const Counts& more) {
        total = checkedSum(total, more.total);
        classes += more.classes;
    }
};

} // namespace gridwright::queens
