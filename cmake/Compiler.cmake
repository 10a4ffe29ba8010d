# The language, and the options that differ between compilers and systems.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_COMPILE_WARNING_AS_ERROR "${GRIDWRIGHT_WERROR}")
if(MSVC)
    add_compile_options(/W3 /wd4244 /wd4267 /bigobj /utf-8 /permissive-)
else()
    # A fused multiply-add rounds differently, and a seed must give the same puzzle everywhere.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -ffp-contract=off)
endif()
if(WIN32)
    add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
endif()
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Here GCC spills AVX registers as if the stack were aligned for them, and it is not.
    add_compile_options(-Wa,-mbig-obj -Wa,-muse-unaligned-vector-move)
    # It also trusts an inline function to spare a register, though the linker may choose another
    # unit's copy, which does not.
    add_compile_options(-fno-ipa-ra)
    # GCC 12's own semaphore can miss its release, and then a thread that is stopped never ends.
    if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        set(GRIDWRIGHT_ABI _GLIBCXX_USE_POSIX_SEMAPHORE)
        add_compile_definitions(${GRIDWRIGHT_ABI})
    endif()
    # As much stack for each thread as Linux gives.
    add_link_options(-Wl,--stack,8388608)
endif()
if(GRIDWRIGHT_SANITIZE)
    add_compile_options(-fsanitize=${GRIDWRIGHT_SANITIZE} -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${GRIDWRIGHT_SANITIZE})
endif()

# gridwright_optimise(<target> <configuration> <level>)
# Replaces the configuration's own level of optimisation, with compilers that take -O<level>.
function(gridwright_optimise target configuration level)
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE $<$<CONFIG:${configuration}>:-O${level}>)
    endif()
endfunction()
