# The library, solvers/platform/ and their tests, for targets that have no Qt to link. The presets
# beside this file name the targets.
cmake_minimum_required(VERSION 3.25)
project(GridwrightPortable LANGUAGES CXX)

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")
set(GRIDWRIGHT_WERROR ON)
include("${root}/cmake/Compiler.cmake")
include("${root}/cmake/Sources.cmake")
find_package(Threads REQUIRED)
add_subdirectory("${root}/solvers" solvers)
enable_testing()

add_library(test_main STATIC test_main.cpp)
target_include_directories(test_main PUBLIC . "${root}/solvers")
target_link_libraries(test_main PUBLIC Gridwright::solvers gridwright_platform)

# In moc's place, writes a function that calls each slot of the test.
function(write_runner source folder subject)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
    file(READ "${source}" text)
    string(REGEX MATCH "class ([A-Za-z]+Test) .*private slots:(.*)" ignored "${text}")
    set(class ${CMAKE_MATCH_1})
    string(REGEX MATCHALL "\n    void [A-Za-z0-9]+" slots "${CMAKE_MATCH_2}")
    list(TRANSFORM slots REPLACE "\n    void " "")
    foreach(slot IN LISTS slots)
        string(APPEND calls "gridwright::testing::run(\"${slot}\", [] { ${class}().${slot}(); });\n")
    endforeach()
    file(CONFIGURE OUTPUT "${folder}/${subject}_test.moc" CONTENT
        "void ${class}::runAll() {\n${calls}}
        const bool has${class} = gridwright::testing::enrol(\"${subject}\", ${class}::runAll);\n")
endfunction()

foreach(name platform flip turrets queens)
    add_executable(${name}_tests)
    gridwright_add_folder(${name}_tests "${root}/tests/solvers/${name}")
    gridwright_optimise(${name}_tests Release 1)
    target_link_libraries(${name}_tests PRIVATE test_main)
    target_include_directories(${name}_tests PRIVATE "${PROJECT_BINARY_DIR}/${name}")
    file(GLOB sources "${root}/tests/solvers/${name}/*_test.cpp")
    foreach(source IN LISTS sources)
        string(REGEX REPLACE ".*/(.+)_test.cpp" "\\1" subject "${source}")
        write_runner("${source}" "${PROJECT_BINARY_DIR}/${name}" ${subject})
        add_test(NAME ${name}_${subject}_test COMMAND ${name}_tests ${subject})
    endforeach()
endforeach()
