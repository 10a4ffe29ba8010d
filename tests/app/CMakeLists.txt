if(WIN32)
    set(left_out hardship proof_checker) # They need a POSIX shell, and Python.
endif()
gridwright_add_tests(cli "${CMAKE_CURRENT_SOURCE_DIR}" Qt6::Core)
target_compile_definitions(cli_tests PRIVATE GRIDWRIGHT_CLI="${drive}$<TARGET_FILE:gridwright-cli>"
    QUEENS_CONFIRM="${drive}$<TARGET_FILE:queens_confirm>" PUPIL="${drive}$<TARGET_FILE:pupil>")
add_dependencies(cli_tests gridwright-cli queens_confirm pupil)

add_executable(pupil ../support/pupil.cpp)
target_link_libraries(pupil PRIVATE Qt6::Core)
target_compile_definitions(pupil PRIVATE GRIDWRIGHT_CLI="${drive}$<TARGET_FILE:gridwright-cli>")
add_executable(queens_confirm ../bench/queens_confirm.cpp)
set_target_properties(pupil queens_confirm PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")

if(GRIDWRIGHT_ONLY_TESTS OR CMAKE_CROSSCOMPILING)
    return()
endif()

# A plain program cannot link a library that was built with sanitizers, so it gets them too.
if(GRIDWRIGHT_SANITIZE)
    set(outside_flags -fsanitize=${GRIDWRIGHT_SANITIZE})
endif()
add_test(NAME install_test COMMAND "${CMAKE_COMMAND}"
    "-DBUILD=${PROJECT_BINARY_DIR}"
    "-DCONFIG=$<CONFIG>"
    "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/install test"
    "-DCOMPILER=${CMAKE_CXX_COMPILER}"
    "-DGENERATOR=${CMAKE_GENERATOR}"
    "-DFLAGS=${outside_flags}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/install_test.cmake")
set_tests_properties(install_test PROPERTIES LABELS app TIMEOUT 300)
