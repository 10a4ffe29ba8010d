cmake_minimum_required(VERSION 3.25)
project(Outside LANGUAGES CXX)

find_package(Gridwright 1.0 REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE Gridwright::solvers)
add_executable(resumed resumed.cpp)
target_link_libraries(resumed PRIVATE Gridwright::solvers)
