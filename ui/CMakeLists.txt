add_library(gridwright_ui STATIC)
gridwright_add_folder(gridwright_ui "${CMAKE_CURRENT_SOURCE_DIR}")
if(CMAKE_BUILD_TYPE STREQUAL Debug AND NOT GRIDWRIGHT_SANITIZE)
    target_precompile_headers(gridwright_ui PRIVATE <QtWidgets> <functional> <stop_token> <variant>)
endif()
target_include_directories(gridwright_ui PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(gridwright_ui PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridwright_ui PUBLIC gridwright_formats Qt6::Widgets
    PRIVATE Qt6::Svg Qt6::PrintSupport Qt6::Sql GIF::GIF)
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

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS "${resources}/icons/*" "${resources}/examples/*")
qt_add_resources(gridwright_ui bundled PREFIX / BASE "${resources}" FILES ${bundled})

# Debian's package of Qt's CMake functions for this would bring Designer and Assistant with it.
find_program(GRIDWRIGHT_LRELEASE lrelease HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS "${resources}/translations/*.ts")
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM name)
    list(APPEND catalogues "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT ${name}.qm DEPENDS "${translation}" VERBATIM
        COMMAND "${GRIDWRIGHT_LRELEASE}" -silent "${translation}" -qm ${name}.qm)
endforeach()
qt_add_resources(gridwright_ui translations PREFIX /translations OPTIONS --no-compress
    BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues})
