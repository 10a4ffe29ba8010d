#pragma once

#include <array>
#include <cstdint>

// Everything here is always inlined, so that it takes on the instruction set of its caller.
#define GRIDWRIGHT_INLINE [[gnu::always_inline]] inline

namespace gridwright::flip {

inline constexpr int laneCount = 16;

/// One bit for each lane.
using LaneSet = std::uint16_t;

/// Sixteen 16-bit numbers that are worked on at once. Sums wrap round. A comparison gives a mask,
/// which is -1 in each lane where it holds and 0 elsewhere.
struct alignas(32) Lanes {
    using Signed = std::int16_t __attribute__((vector_size(32)));
    using Unsigned = std::uint16_t __attribute__((vector_size(32)));

    Lanes() = default;
    GRIDWRIGHT_INLINE Lanes(const Signed& from) : values(from) {}
    // GCC makes the default copies in halves, by way of the stack.
    GRIDWRIGHT_INLINE Lanes(const Lanes& other) : values(other.values) {}
    GRIDWRIGHT_INLINE Lanes& operator=(const Lanes& other) {
        values = other.values;
        return *this;
    }

    Signed values{};
};

GRIDWRIGHT_INLINE Lanes all(int value) {
    // GCC builds `Signed{} + value` a lane at a time if this function itself lacks AVX.
    using Half = std::int16_t __attribute__((vector_size(16)));
    const Half half = Half{} + static_cast<std::int16_t>(value);
    return {__builtin_shufflevector(half, half, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)};
}
GRIDWRIGHT_INLINE Lanes operator+(const Lanes& a, const Lanes& b) {
    return {Lanes::Signed(Lanes::Unsigned(a.values) + Lanes::Unsigned(b.values))};
}
GRIDWRIGHT_INLINE Lanes operator-(const Lanes& a, const Lanes& b) {
    return {Lanes::Signed(Lanes::Unsigned(a.values) - Lanes::Unsigned(b.values))};
}
GRIDWRIGHT_INLINE Lanes operator*(const Lanes& a, int factor) {
    return {Lanes::Signed(Lanes::Unsigned(a.values) * static_cast<std::uint16_t>(factor))};
}
GRIDWRIGHT_INLINE Lanes operator>>(const Lanes& a, int bits) {
    return {a.values >> bits};
}
GRIDWRIGHT_INLINE Lanes operator&(const Lanes& a, const Lanes& b) {
    return {a.values & b.values};
}
GRIDWRIGHT_INLINE Lanes operator^(const Lanes& a, const Lanes& b) {
    return {a.values ^ b.values};
}
GRIDWRIGHT_INLINE Lanes min(const Lanes& a, const Lanes& b) {
    const Lanes::Signed x = a.values, y = b.values;
    return {x < y ? x : y};
}
GRIDWRIGHT_INLINE Lanes max(const Lanes& a, const Lanes& b) {
    const Lanes::Signed x = a.values, y = b.values;
    return {x > y ? x : y};
}
// Without AVX2, GCC would do == and > a lane at a time, but it does these in two halves.
GRIDWRIGHT_INLINE Lanes equal(const Lanes& a, const Lanes& b) {
    const auto difference = Lanes::Unsigned(a.values ^ b.values);
    const auto one = Lanes::Unsigned(all(1).values);
    return {Lanes::Signed((difference < one ? difference : one) - one)};
}
GRIDWRIGHT_INLINE Lanes greater(const Lanes& a, const Lanes& b) {
    return {~equal(max(a, b), b).values};
}
GRIDWRIGHT_INLINE Lanes select(const Lanes& mask, const Lanes& yes, const Lanes& no) {
    return {(mask.values & yes.values) | (~mask.values & no.values)};
}

GRIDWRIGHT_INLINE Lanes maskOf(LaneSet lanes) {
    constexpr Lanes::Unsigned toSign{32768, 16384, 8192, 4096, 2048, 1024, 512, 256,
                                     128,   64,    32,   16,   8,    4,    2,   1};
    return {Lanes::Signed(Lanes::Unsigned(all(lanes).values) * toSign) >> 15};
}
GRIDWRIGHT_INLINE LaneSet setOf(const Lanes& mask) {
    using Words = std::uint64_t __attribute__((vector_size(32)));
    constexpr Lanes::Unsigned bits{1,   2,   4,    8,    16,   32,   64,    128,
                                   256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    const auto words = Words(Lanes::Unsigned(mask.values) & bits);
    // No two lanes have a bit in common, so the product gathers them without a carry.
    return (words[0] | words[1] | words[2] | words[3]) * 0x0001'0001'0001'0001 >> 48;
}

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

    GRIDWRIGHT_INLINE void add(const Lanes& logarithm) {
        const auto pairs = Pairs(max(logarithm, all(least)).values);
        low_ += Floats(pairs << 16);
        high_ += Floats(pairs);
    }
    GRIDWRIGHT_INLINE Lanes logarithm() const {
        return {Lanes::Signed(Pairs(low_) >> 16 | (Pairs(high_) & 0xffff'0000))};
    }

private:
    using Pairs = std::uint32_t __attribute__((vector_size(32)));
    using Floats = float __attribute__((vector_size(32)));

    Floats low_{};
    Floats high_{};
};

} // namespace gridwright::flip
