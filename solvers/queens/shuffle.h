#pragma once

#include <cstdint>
#include <numeric>

namespace gridwright::queens {

/// Runs through the numbers below a count in a fixed order that spreads them evenly. Neighbouring
/// tasks take alike long, so only in such an order does the time so far tell the time left.
class Shuffle {
public:
    /// The count is at most 2^32. The stride is near its golden section.
    explicit Shuffle(std::uint64_t count) : count_(count), stride_(count * 618'034 / 1'000'000) {
        while (count > 0 && std::gcd(stride_, count) != 1)
            ++stride_;
    }

    bool finished() const { return taken_ == count_; }
    double fraction() const { return static_cast<double>(taken_) / static_cast<double>(count_); }

    std::uint64_t next() {
        const std::uint64_t number = next_;
        next_ += stride_;
        next_ -= next_ >= count_ ? count_ : 0;
        ++taken_;
        return number;
    }

private:
    std::uint64_t count_;
    std::uint64_t stride_;
    std::uint64_t taken_ = 0;
    std::uint64_t next_ = 0;
};

} // namespace gridwright::queens
