add_library(gridwright_formats STATIC)
gridwright_add_folder(gridwright_formats "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(gridwright_formats PUBLIC gridwright_games gridwright_platform
    PRIVATE simdjson::simdjson)
gridwright_optimise(gridwright_formats Release 1)
