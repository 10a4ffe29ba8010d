gridwright_add_test(text_test SOURCES text_test.cpp LIBRARIES gridwright_format LABELS app)
gridwright_add_test(json_test SOURCES json_test.cpp LIBRARIES gridwright_format LABELS app)
gridwright_add_test(saving_test SOURCES saving_test.cpp LIBRARIES gridwright_format LABELS app)

foreach(name cli_test shard_test)
    gridwright_add_test(${name} SOURCES ${name}.cpp LIBRARIES Qt6::Core LABELS app)
    target_compile_definitions(${name} PRIVATE GRIDWRIGHT_CLI="$<TARGET_FILE:gridwright-cli>")
    add_dependencies(${name} gridwright-cli)
endforeach()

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
