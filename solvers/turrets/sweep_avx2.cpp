// Sweep::extendPortably(), eight panels at a time. Only the marked functions use AVX2, and they
// are chosen at run time, so one build suits every processor.

#include "common/accelerated.h"
#include "turrets/sweep.h"

#if GRIDWRIGHT_AVX2

#include <algorithm>
#include <bit>
#include <immintrin.h>

namespace gridwright::turrets {

namespace {

/// For each set of lanes, the order that brings those lanes to the front.
constexpr auto packingOrders = [] {
    std::array<std::array<std::uint32_t, Sweep::lanes>, 1U << Sweep::lanes> orders{};
    for (unsigned set = 0; set < orders.size(); ++set)
        for (unsigned lane = 0, packed = 0; lane < Sweep::lanes; ++lane)
            if ((set >> lane & 1) != 0)
                orders[set][packed++] = lane;
    return orders;
}();

struct Panels {
    __m256i columns, leftward, rightward, untried;
};

[[gnu::target("avx2")]] __m256i load(const std::uint32_t& first) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(&first));
}

[[gnu::target("avx2")]] void store(std::uint32_t& first, __m256i values, __m256i order) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(&first),
                        _mm256_permutevar8x32_epi32(values, order));
}

[[gnu::target("avx2")]] __m256i isZero(__m256i values) {
    return _mm256_cmpeq_epi32(values, _mm256_setzero_si256());
}

/// Writes the panels that have a square to try at `top`, and returns the new top.
[[gnu::target("avx2"), gnu::always_inline]] inline int push(Sweep::Stack& stack, int top,
                                                            const Panels& panels) {
    const unsigned alive = 0xFF ^ _mm256_movemask_ps(_mm256_castsi256_ps(isZero(panels.untried)));
    const __m256i order = load(packingOrders[alive].front());
    store(stack.columns[top], panels.columns, order);
    store(stack.leftward[top], panels.leftward, order);
    store(stack.rightward[top], panels.rightward, order);
    store(stack.untried[top], panels.untried, order);
    return top + std::popcount(alive);
}

[[gnu::target("avx2")]] void extendWithAvx2(Sweep::Stack& from, int first, Sweep::Step step,
                                            Sweep::Stack& to) {
    const int end = from.size;
    std::fill_n(&from.untried[end], Sweep::lanes, 0); // Lanes past the end have nothing to try.
    const __m256i distance = _mm256_set1_epi32(step.distance);
    const __m256i free = _mm256_set1_epi32(static_cast<int>(step.free));
    int kept = first;
    int made = to.size;
    for (int index = first; index < end; index += Sweep::lanes) {
        Panels old{load(from.columns[index]), load(from.leftward[index]),
                   load(from.rightward[index]), load(from.untried[index])};
        const __m256i turret = old.untried & _mm256_sub_epi32(_mm256_setzero_si256(), old.untried);
        old.untried ^= turret;
        kept = push(from, kept, old);

        const __m256i columns = old.columns | turret;
        const __m256i leftward = _mm256_srlv_epi32(old.leftward | turret, distance);
        const __m256i rightward = _mm256_sllv_epi32(old.rightward | turret, distance);
        const __m256i untried = free & ~(columns | leftward | rightward | isZero(turret));
        made = push(to, made, {columns, leftward, rightward, untried});
    }
    from.size = kept;
    to.size = made;
}

} // namespace

Sweep::Extend Sweep::vectorExtend() {
    return usesModernProcessor ? extendWithAvx2 : nullptr;
}

} // namespace gridwright::turrets

#else

gridwright::turrets::Sweep::Extend gridwright::turrets::Sweep::vectorExtend() {
    return nullptr;
}

#endif
