if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "GRIDWRIGHT_FUZZ needs Clang: set CMAKE_CXX_COMPILER to clang++")
endif()

# Everything that links the readers needs the coverage hooks, and only the fuzzer needs a main().
target_compile_options(gridwright_format PRIVATE -fsanitize=fuzzer-no-link)
target_link_options(gridwright_format INTERFACE -fsanitize=fuzzer-no-link)

add_executable(reader_fuzzer reader_fuzzer.cpp)
target_link_libraries(reader_fuzzer PRIVATE gridwright_format)
target_link_options(reader_fuzzer PRIVATE -fsanitize=fuzzer)
