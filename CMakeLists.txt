cmake_minimum_required(VERSION 3.25)
project(Gridwright VERSION 1.2.0 LANGUAGES CXX
    DESCRIPTION "A workbench for flip, turret and queen puzzles")

option(GRIDWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(GRIDWRIGHT_WINDOW "Build the window as well as the command line" ON)
option(GRIDWRIGHT_TESTS "Build the tests and benchmarks" ON)
option(GRIDWRIGHT_BUNDLE "Have CPack make a bundle with Qt inside, and not a .deb" OFF)
option(GRIDWRIGHT_FUZZ "Build the libFuzzer target for the readers (needs Clang)" OFF)
set(GRIDWRIGHT_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# The moc of Qt 6.4 cannot parse GCC 12's <concepts> when it meets it before any Qt header.
set(CMAKE_AUTOMOC_MOC_OPTIONS "-D_GLIBCXX_CONCEPTS")

include(cmake/Compiler.cmake)
include(cmake/Sources.cmake)
include(cmake/Speed.cmake)
include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(simdjson REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

# The longest unit comes first, so that no core is left to finish it alone.
if(GRIDWRIGHT_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport Sql)
    find_package(Qt6Svg QUIET)
    find_package(GIF 5.1 REQUIRED)
    add_subdirectory(resources)
    add_subdirectory(ui)
endif()
add_subdirectory(solvers)
add_subdirectory(app)

add_subdirectory(resources/packaging)

if(GRIDWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
