include(CMakePackageConfigHelpers)

set(resources "${PROJECT_SOURCE_DIR}/resources")
set(app_id org.gridwright.Gridwright)
set(docs "${CMAKE_INSTALL_DATAROOTDIR}/doc/gridwright")

install(TARGETS gridwright-cli)
install(FILES "${resources}/man/gridwright-cli.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${docs}" RENAME copyright)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs/" DESTINATION "${docs}")

if(GRIDWRIGHT_WINDOW)
    install(TARGETS gridwright BUNDLE DESTINATION .)
    install(FILES "${resources}/man/gridwright.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
    install(FILES "${resources}/icons/gridwright.svg" RENAME ${app_id}.svg
        DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps")
    install(FILES ${app_id}.desktop DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications")
    install(FILES ${app_id}.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/metainfo")
    install(FILES ${app_id}.xml DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/mime/packages")
    # Plugins are loaded at run time, where dpkg-shlibdeps cannot see them.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS
        "qt6-qpa-plugins, libqt6sql6-sqlite, qt6-translations-l10n, hicolor-icon-theme")
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-wayland, shared-mime-info")
    if(APPLE)
        target_sources(gridwright PRIVATE "${resources}/icons/gridwright.icns")
        set_source_files_properties("${resources}/icons/gridwright.icns" TARGET_DIRECTORY gridwright
            PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
        set_target_properties(gridwright PROPERTIES MACOSX_BUNDLE_GUI_IDENTIFIER ${app_id}
            MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
            MACOSX_BUNDLE_INFO_PLIST "${CMAKE_CURRENT_SOURCE_DIR}/Info.plist.in")
    elseif(MINGW)
        add_subdirectory(windows)
    endif()
endif()

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/Gridwright")
install(TARGETS gridwright_solvers EXPORT GridwrightTargets
    INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY "${PROJECT_SOURCE_DIR}/solvers/include/" TYPE INCLUDE)
install(EXPORT GridwrightTargets NAMESPACE Gridwright:: DESTINATION "${package_dir}")
write_basic_package_version_file(GridwrightConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES GridwrightConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/GridwrightConfigVersion.cmake"
    DESTINATION "${package_dir}")

if(GRIDWRIGHT_BUNDLE)
    include(bundle.cmake)
else()
    set(CPACK_GENERATOR DEB)
    set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/debian_policy.cmake")
endif()
set(CPACK_PACKAGE_NAME gridwright)
set(CPACK_PACKAGE_CONTACT "The Gridwright authors <authors@gridwright.invalid>")
set(CPACK_PACKAGE_VENDOR "The Gridwright authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for flip, turret and queen puzzles")
set(CPACK_PACKAGE_DESCRIPTION
    "Solves three grid puzzles and shows the answers step by step: the fewest
square inversions that make a picture, the images and completions of a panel
of turrets, and the fewest queens that cover a board. It has a window, a
command line and a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
