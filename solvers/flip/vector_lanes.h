#pragma once

// Lanes as the vector types of GCC and Clang. Everything is always inlined, so that it takes on the
// instruction set of its caller.

#include "common/compiler.h"

#include <cstdint>
#include <cstring>

namespace gridwright::flip {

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
GRIDWRIGHT_INLINE Lanes lanesAt(const std::int16_t* first) {
    Lanes::Signed values;
    std::memcpy(&values, first, sizeof values);
    return {values};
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
/// The least of the lanes, in all of them.
GRIDWRIGHT_INLINE Lanes leastOf(const Lanes& a) {
    using Pairs = std::uint32_t __attribute__((vector_size(32)));
    auto p = Pairs(a.values);
    p = Pairs(
        min(Lanes::Signed(p), Lanes::Signed(__builtin_shufflevector(p, p, 4, 5, 6, 7, 0, 1, 2, 3)))
            .values);
    p = Pairs(
        min(Lanes::Signed(p), Lanes::Signed(__builtin_shufflevector(p, p, 2, 3, 0, 1, 6, 7, 4, 5)))
            .values);
    p = Pairs(
        min(Lanes::Signed(p), Lanes::Signed(__builtin_shufflevector(p, p, 1, 0, 3, 2, 5, 4, 7, 6)))
            .values);
    return min(Lanes::Signed(p), Lanes::Signed(p << 16 | p >> 16));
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

GRIDWRIGHT_INLINE Lanes maskOf(std::uint16_t lanes) {
    constexpr Lanes::Unsigned toSign{32768, 16384, 8192, 4096, 2048, 1024, 512, 256,
                                     128,   64,    32,   16,   8,    4,    2,   1};
    return {Lanes::Signed(Lanes::Unsigned(all(lanes).values) * toSign) >> 15};
}
GRIDWRIGHT_INLINE std::uint16_t setOf(const Lanes& mask) {
    using Words = std::uint64_t __attribute__((vector_size(32)));
    constexpr Lanes::Unsigned bits{1,   2,   4,    8,    16,   32,   64,    128,
                                   256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
    const auto words = Words(Lanes::Unsigned(mask.values) & bits);
    // No two lanes have a bit in common, so the product gathers them without a carry.
    return (words[0] | words[1] | words[2] | words[3]) * 0x0001'0001'0001'0001 >> 48;
}

/// Sums of the floats that are read from each pair of lanes.
class FloatSums {
public:
    GRIDWRIGHT_INLINE void add(const Lanes& lanes) {
        const auto pairs = Pairs(lanes.values);
        low_ += Floats(pairs << 16);
        high_ += Floats(pairs);
    }
    GRIDWRIGHT_INLINE Lanes topBits() const {
        return {Lanes::Signed(Pairs(low_) >> 16 | (Pairs(high_) & 0xffff'0000))};
    }

private:
    using Pairs = std::uint32_t __attribute__((vector_size(32)));
    using Floats = float __attribute__((vector_size(32)));

    Floats low_{};
    Floats high_{};
};

} // namespace gridwright::flip
