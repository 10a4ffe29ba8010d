# A folder that holds both programs, Qt and all that Qt needs. It is a component of its own, which a
# plain install leaves out.

find_package(Qt6 6.10 REQUIRED COMPONENTS Widgets)
set(bundled COMPONENT bundle EXCLUDE_FROM_ALL)
set(translation_dir translations)

if(APPLE)
    set(translation_dir gridwright.app/Contents/translations)
    install(TARGETS gridwright BUNDLE DESTINATION . ${bundled})
    install(TARGETS gridwright-cli DESTINATION gridwright.app/Contents/MacOS ${bundled})
    set_target_properties(gridwright-cli PROPERTIES INSTALL_RPATH @executable_path/../Frameworks)
    set(CPACK_GENERATOR DragNDrop)
else()
    install(TARGETS gridwright gridwright-cli ${bundled})
    set_target_properties(gridwright gridwright-cli PROPERTIES
        INSTALL_RPATH "$ORIGIN/../${CMAKE_INSTALL_LIBDIR}")
    install(PROGRAMS launcher.sh DESTINATION . RENAME gridwright ${bundled})
    install(FILES fonts.conf "${QT6_INSTALL_PREFIX}/fonts/DejaVuSans.ttf" DESTINATION fonts ${bundled})
    # The C library must be the one that the system's loader came with.
    set(options INCLUDE_PLUGINS qoffscreen qwayland qsqlite EXCLUDE_PLUGINS qsqlpsql
        PRE_EXCLUDE_REGEXES
        ^ld-linux ^libc.so ^libm.so ^libdl.so ^librt.so ^libpthread.so ^libresolv.so)
    set(CPACK_GENERATOR TGZ)
endif()
install(FILES "${PROJECT_SOURCE_DIR}/LICENSE" THIRD-PARTY.md DESTINATION . ${bundled})
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION . ${bundled})

# Of the texts of Qt's own dialogs, only those in the window's languages.
file(GLOB translations RELATIVE "${resources}/translations" "${resources}/translations/*.ts")
list(TRANSFORM translations REPLACE "gridwright(.*)\\.ts"
    "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase\\1.qm")
install(FILES ${translations} DESTINATION ${translation_dir} OPTIONAL ${bundled})

qt_generate_deploy_app_script(TARGET gridwright OUTPUT_SCRIPT deploy NO_TRANSLATIONS ${options}
    EXCLUDE_PLUGIN_TYPES egldeviceintegrations generic networkinformation tls xcbglintegrations
        wayland-graphics-integration-client)
if(POLICY CMP0207)
    install(CODE "set(CMAKE_POLICY_DEFAULT_CMP0207 NEW)" ${bundled})
endif()
install(SCRIPT "${deploy}" ${bundled})

set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};bundle;/")
