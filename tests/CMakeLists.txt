find_package(Qt6 REQUIRED COMPONENTS Test)

# gridwright_add_test(<name> SOURCES <file>... LIBRARIES <target>... [LABELS <label>...])
function(gridwright_add_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "" "SOURCES;LIBRARIES;LABELS")
    add_executable(${name} ${test_SOURCES})
    set_target_properties(${name} PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
    target_link_libraries(${name} PRIVATE Qt6::Test ${test_LIBRARIES})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES
        ENVIRONMENT QT_QPA_PLATFORM=offscreen LABELS "${test_LABELS}" TIMEOUT 900)
endfunction()

add_subdirectory(solvers/flip)
add_subdirectory(solvers/turrets)
add_subdirectory(solvers/queens)
add_subdirectory(app)
if(GRIDWRIGHT_FUZZ)
    add_subdirectory(fuzz)
endif()
if(GRIDWRIGHT_WINDOW)
    add_subdirectory(ui)
endif()
