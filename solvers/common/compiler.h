#pragma once

// The searches use extensions of GCC and Clang for speed. Each has a stand-in in standard C++,
// which GRIDWRIGHT_STANDARD_CXX chooses with these compilers too, so that it can be tested.

#if defined(__GNUC__) && !defined(GRIDWRIGHT_STANDARD_CXX)
#define GRIDWRIGHT_GNU 1
#define GRIDWRIGHT_INLINE [[gnu::always_inline]] inline
#define GRIDWRIGHT_NO_UNROLLING _Pragma("GCC unroll 1")
#else
#define GRIDWRIGHT_GNU 0
#define GRIDWRIGHT_INLINE inline
#define GRIDWRIGHT_NO_UNROLLING
#endif
