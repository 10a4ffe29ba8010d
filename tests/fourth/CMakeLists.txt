# Builds the window again with a fourth puzzle. The three lists here take the place of the
# product's, and nothing else differs.
add_library(fourth_window STATIC)
foreach(folder solvers/games solvers/formats ui)
    gridwright_add_folder(fourth_window "${PROJECT_SOURCE_DIR}/${folder}")
endforeach()
set_source_files_properties("${PROJECT_SOURCE_DIR}/ui/look/portal_scheme.cpp"
    PROPERTIES HEADER_FILE_ONLY ON)
get_target_property(mocs gridwright_ui SOURCES)
list(FILTER mocs INCLUDE REGEX "/moc_[a-z_]+\\.cpp$")
list(FILTER mocs EXCLUDE REGEX portal_scheme)
target_sources(fourth_window PRIVATE ${mocs})
set_source_files_properties(${mocs} PROPERTIES GENERATED ON UNITY_GROUP ui)
add_dependencies(fourth_window gridwright_moc)

qt_add_resources(fourth_window fourth_example PREFIX / FILES examples/lamps.txt)

set(folders . "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/solvers")
target_include_directories(fourth_window PRIVATE ${folders})
target_link_libraries(fourth_window PUBLIC Gridwright::solvers gridwright_platform Qt6::Widgets
    PRIVATE gridwright_resources Qt6::PrintSupport Qt6::Sql GIF::GIF simdjson::simdjson)
gridwright_optimise(fourth_window Release 0)
# The linter reads these sources once, as the product's.
set_target_properties(fourth_window PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

gridwright_add_tests(fourth "${CMAKE_CURRENT_SOURCE_DIR}" fourth_window)
target_sources(fourth_tests PRIVATE ../ui/driver.cpp ../ui/driver.h)
target_include_directories(fourth_tests BEFORE PRIVATE ${folders} ../ui)
