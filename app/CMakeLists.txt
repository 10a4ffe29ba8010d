include_directories("${CMAKE_CURRENT_SOURCE_DIR}")
add_compile_definitions(GRIDWRIGHT_VERSION="${PROJECT_VERSION}")

add_executable(gridwright-cli)
gridwright_add_folder(gridwright-cli cli)
target_link_libraries(gridwright-cli PRIVATE gridwright_formats)
gridwright_optimise(gridwright-cli Release 1)

if(GRIDWRIGHT_WINDOW)
    add_executable(gridwright WIN32 MACOSX_BUNDLE)
    gridwright_add_folder(gridwright window)
    target_link_libraries(gridwright PRIVATE gridwright_ui)
    gridwright_optimise(gridwright Release 0)
endif()
