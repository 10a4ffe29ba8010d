add_library(gridwright_solvers STATIC common/watch.cpp common/workers.cpp)
add_library(Gridwright::solvers ALIAS gridwright_solvers)
set_target_properties(gridwright_solvers PROPERTIES EXPORT_NAME solvers)
target_compile_features(gridwright_solvers PUBLIC cxx_std_20)
target_include_directories(gridwright_solvers
    PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(gridwright_solvers PUBLIC Threads::Threads)

add_subdirectory(flip)
add_subdirectory(turrets)
add_subdirectory(queens)
