#pragma once

// The searches spend their time on bits and vectors, for which the first x86-64 processors lack
// instructions. accelerated() compiles a piece of code, and all that it calls inline, once for
// those and once for processors with POPCNT, BMI2 and AVX2, and picks at run time.

namespace gridwright {

#if defined(__x86_64__) && defined(__GNUC__)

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
    if (__builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("avx2"))
        return onModernProcessor(body);
    return onAnyProcessor(body);
}

#else

template <typename Body>
auto accelerated(const Body& body) {
    return body();
}

#endif

} // namespace gridwright
