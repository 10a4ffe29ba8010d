#pragma once

// The searches spend their time on bits and vectors, for which the first x86-64 processors lack
// instructions. accelerated() compiles a piece of code, and all that it calls inline, once for
// those and once for processors with POPCNT, BMI2 and AVX2, and picks at run time.

#include "common/compiler.h"

#include <cstdlib>

namespace gridwright {

#if GRIDWRIGHT_GNU && defined(__x86_64__)

#define GRIDWRIGHT_AVX2 1

/// GRIDWRIGHT_PLAIN in the environment forces the plain code, so that any machine can test it.
inline const bool usesModernProcessor = [] {
    __builtin_cpu_init();
    return !std::getenv("GRIDWRIGHT_PLAIN") && __builtin_cpu_supports("popcnt") &&
           __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
           __builtin_cpu_supports("avx2");
}();

template <typename Body>
[[gnu::target("popcnt,bmi,bmi2,avx2"), gnu::flatten, gnu::noinline]] auto
onModernProcessor(const Body& body) {
    return body();
}

template <typename Body>
[[gnu::noinline]] auto onAnyProcessor(const Body& body) {
    return body();
}

template <typename Body>
auto accelerated(const Body& body) {
    return usesModernProcessor ? onModernProcessor(body) : onAnyProcessor(body);
}

#else

#define GRIDWRIGHT_AVX2 0

inline constexpr bool usesModernProcessor = false;

template <typename Body>
auto accelerated(const Body& body) {
    return body();
}

#endif

} // namespace gridwright
