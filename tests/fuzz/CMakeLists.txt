if(NOT CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    message(FATAL_ERROR "GRIDWRIGHT_FUZZ needs Clang: set CMAKE_CXX_COMPILER to clang++")
endif()

# Everything that links the readers needs the coverage hooks, and only the fuzzer needs a main().
target_compile_options(gridwright_formats PRIVATE -fsanitize=fuzzer-no-link)
target_link_options(gridwright_formats INTERFACE -fsanitize=fuzzer-no-link)

foreach(fuzzer reader_fuzzer proof_fuzzer)
    add_executable(${fuzzer} ${fuzzer}.cpp)
    target_link_libraries(${fuzzer} PRIVATE gridwright_formats)
    target_link_options(${fuzzer} PRIVATE -fsanitize=fuzzer)
endforeach()
