add_library(gridwright_solvers STATIC)
add_library(Gridwright::solvers ALIAS gridwright_solvers)
foreach(folder common flip turrets queens)
    gridwright_add_folder(gridwright_solvers ${folder})
endforeach()
# accelerated() inlines all that it can see, which in a shared unit is far too much.
get_target_property(sources gridwright_solvers SOURCES)
foreach(source IN LISTS sources)
    file(STRINGS "${source}" calls REGEX "accelerated\\(")
    if(calls)
        set_source_files_properties("${source}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
endforeach()
target_precompile_headers(gridwright_solvers PRIVATE <algorithm> <chrono> <functional> <memory>
    <mutex> <numeric> <optional> <span> <stop_token> <vector>)
set_target_properties(gridwright_solvers PROPERTIES EXPORT_NAME solvers)
target_compile_features(gridwright_solvers PUBLIC cxx_std_20)
target_compile_definitions(gridwright_solvers INTERFACE ${GRIDWRIGHT_ABI})
target_include_directories(gridwright_solvers
    PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
    PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(gridwright_solvers PUBLIC Threads::Threads)
# Otherwise GCC keeps member functions out of line in position-independent code, where
# accelerated() cannot compile them for newer processors.
target_compile_options(gridwright_solvers PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

# Unoptimised searches are too slow to test.
gridwright_optimise(gridwright_solvers Debug 1)

add_subdirectory(platform)
if(TARGET Qt6::Core)
    add_subdirectory(games)
    add_subdirectory(formats)
endif()
