add_library(gridwright_solvers STATIC)
add_library(Gridwright::solvers ALIAS gridwright_solvers)
foreach(folder common ${puzzle_folders})
    gridwright_add_folder(gridwright_solvers ${folder} SEPARATE)
endforeach()
set_target_properties(gridwright_solvers PROPERTIES EXPORT_NAME solvers)
target_compile_features(gridwright_solvers PUBLIC cxx_std_20)
target_include_directories(gridwright_solvers
    PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(gridwright_solvers PUBLIC Threads::Threads)
# Otherwise GCC keeps member functions out of line in position-independent code, where
# accelerated() cannot compile them for newer processors.
target_compile_options(gridwright_solvers PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

add_subdirectory(games)
add_subdirectory(formats)

# Unoptimised searches are too slow to test.
foreach(target gridwright_solvers gridwright_games)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Debug>:-O1>)
endforeach()
