# What Windows reads from the programs' files, and the target `packages`: a .zip and an installer.

enable_language(RC)
foreach(program gridwright gridwright-cli)
    configure_file(program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/${program}.rc")
endforeach()
qt_import_plugins(gridwright EXCLUDE_BY_TYPE styles)

add_custom_target(packages VERBATIM USES_TERMINAL
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/pack.sh" "${PROJECT_BINARY_DIR}" ${PROJECT_VERSION})
add_dependencies(packages gridwright gridwright-cli)
