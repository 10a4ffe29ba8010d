add_library(gridwright_ui STATIC)
gridwright_add_folder(gridwright_ui "${CMAKE_CURRENT_SOURCE_DIR}")
if(CMAKE_BUILD_TYPE STREQUAL Debug AND NOT GRIDWRIGHT_SANITIZE)
    target_precompile_headers(gridwright_ui PRIVATE <QtWidgets> <functional> <stop_token> <variant>)
endif()
target_include_directories(gridwright_ui PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(gridwright_ui PUBLIC gridwright_formats Qt6::Widgets
    PRIVATE gridwright_resources Qt6::PrintSupport Qt6::Sql GIF::GIF)
if(TARGET Qt6::Svg)
    target_link_libraries(gridwright_ui PUBLIC Qt6::Svg)
endif()
# The window's time goes in Qt's painting, so more optimisation would only slow the first build.
gridwright_optimise(gridwright_ui Release 1)

file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
# From 6.5, Qt itself asks the desktop whether it is dark.
if(LINUX AND Qt6_VERSION VERSION_LESS 6.5)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
    target_link_libraries(gridwright_ui PUBLIC Qt6::DBus)
    target_compile_definitions(gridwright_ui PUBLIC GRIDWRIGHT_PORTAL)
else()
    list(FILTER headers EXCLUDE REGEX portal_scheme)
    set_source_files_properties(look/portal_scheme.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

# AUTOMOC would have moc read all of Qt again for each header, and compile its output apart.
qt_wrap_cpp(mocs ${headers} OPTIONS --no-notes)
target_sources(gridwright_ui PRIVATE ${mocs})
set_source_files_properties(${mocs} PROPERTIES UNITY_GROUP ui)
# With a target of its own, moc does not wait for the libraries below to be built.
add_custom_target(gridwright_moc DEPENDS ${mocs})
add_dependencies(gridwright_ui gridwright_moc)
