cmake_minimum_required(VERSION 3.25)
project(Gridwright VERSION 1.1.0 LANGUAGES CXX
    DESCRIPTION "A workbench for flip, turret and queen puzzles")

# The one table of puzzles, in the order of their tabs. Each has a folder of its name in solvers/,
# solvers/games/, solvers/formats/ and ui/.
set(GRIDWRIGHT_PUZZLES Flip Turrets Queens)
string(TOLOWER "${GRIDWRIGHT_PUZZLES}" puzzle_folders)

option(GRIDWRIGHT_WERROR "Treat compiler warnings as errors" OFF)
option(GRIDWRIGHT_WINDOW "Build the window as well as the command line" ON)
option(GRIDWRIGHT_TESTS "Build the tests and benchmarks" ON)
option(GRIDWRIGHT_FUZZ "Build the libFuzzer target for the readers (needs Clang)" OFF)
set(GRIDWRIGHT_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# The moc of Qt 6.4 cannot parse GCC 12's <concepts> when it meets it before any Qt header.
set(CMAKE_AUTOMOC_MOC_OPTIONS "-D_GLIBCXX_CONCEPTS")

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow)
if(GRIDWRIGHT_WERROR)
    add_compile_options(-Werror)
endif()
if(GRIDWRIGHT_SANITIZE)
    add_compile_options(-fsanitize=${GRIDWRIGHT_SANITIZE} -fno-sanitize-recover=all
        -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${GRIDWRIGHT_SANITIZE})
endif()

include(cmake/Sources.cmake)
include(cmake/Speed.cmake)
include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core)

add_subdirectory(solvers)
if(GRIDWRIGHT_WINDOW)
    find_package(Qt6 REQUIRED COMPONENTS Widgets Svg DBus PrintSupport)
    find_package(GIF 5.1 REQUIRED)
    add_subdirectory(ui)
endif()
add_subdirectory(app)

add_subdirectory(resources/packaging)

if(GRIDWRIGHT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
