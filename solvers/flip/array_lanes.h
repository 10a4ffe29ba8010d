#pragma once

// Lanes in standard C++, with the same results as vector_lanes.h to the last bit.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace gridwright::flip {

struct alignas(32) Lanes {
    std::array<std::int16_t, 16> values{};
};

template <typename Function>
Lanes eachLane(const Function& valueAt) {
    Lanes lanes;
    for (int i = 0; i < std::ssize(lanes.values); ++i)
        lanes.values[i] = static_cast<std::int16_t>(valueAt(i));
    return lanes;
}

inline Lanes all(int value) {
    return eachLane([&](int) { return value; });
}
inline Lanes lanesAt(const std::int16_t* first) {
    return eachLane([&](int i) { return first[i]; });
}
inline Lanes operator+(const Lanes& a, const Lanes& b) {
    return eachLane([&](int i) { return a.values[i] + b.values[i]; });
}
inline Lanes operator-(const Lanes& a, const Lanes& b) {
    return eachLane([&](int i) { return a.values[i] - b.values[i]; });
}
inline Lanes operator&(const Lanes& a, const Lanes& b) {
    return eachLane([&](int i) { return a.values[i] & b.values[i]; });
}
inline Lanes operator^(const Lanes& a, const Lanes& b) {
    return eachLane([&](int i) { return a.values[i] ^ b.values[i]; });
}
inline Lanes min(const Lanes& a, const Lanes& b) {
    return eachLane([&](int i) { return std::min(a.values[i], b.values[i]); });
}
inline Lanes max(const Lanes& a, const Lanes& b) {
    return eachLane([&](int i) { return std::max(a.values[i], b.values[i]); });
}
inline Lanes leastOf(const Lanes& a) {
    return all(std::ranges::min(a.values));
}
inline Lanes equal(const Lanes& a, const Lanes& b) {
    return eachLane([&](int i) { return a.values[i] == b.values[i] ? -1 : 0; });
}
inline Lanes greater(const Lanes& a, const Lanes& b) {
    return eachLane([&](int i) { return a.values[i] > b.values[i] ? -1 : 0; });
}
inline Lanes operator*(const Lanes& a, int factor) {
    return eachLane([&](int i) { return a.values[i] * static_cast<std::int16_t>(factor); });
}
inline Lanes operator>>(const Lanes& a, int bits) {
    return eachLane([&](int i) { return a.values[i] >> bits; });
}
inline Lanes select(const Lanes& mask, const Lanes& yes, const Lanes& no) {
    return no ^ (mask & (yes ^ no));
}

inline Lanes maskOf(std::uint16_t lanes) {
    return eachLane([&](int i) { return -(lanes >> i & 1); });
}
inline std::uint16_t setOf(const Lanes& mask) {
    std::uint16_t set = 0;
    for (int i = 0; i < std::ssize(mask.values); ++i)
        set |= mask.values[i] & 1 << i;
    return set;
}

class FloatSums {
public:
    void add(const Lanes& lanes) {
        for (int i = 0; i < std::ssize(sums_); i += 2) {
            const std::uint32_t low = static_cast<std::uint16_t>(lanes.values[i]);
            const std::uint32_t high = static_cast<std::uint16_t>(lanes.values[i + 1]);
            sums_[i] += std::bit_cast<float>(low << 16);
            sums_[i + 1] += std::bit_cast<float>(high << 16 | low);
        }
    }
    Lanes topBits() const {
        return eachLane([&](int i) { return std::bit_cast<std::uint32_t>(sums_[i]) >> 16; });
    }

private:
    std::array<float, 16> sums_{};
};

} // namespace gridwright::flip
