# What the window holds within itself: examples, icons and translations.
file(CONFIGURE OUTPUT empty.cpp CONTENT "") # A library must have a source of its own.
add_library(gridwright_resources STATIC "${CMAKE_CURRENT_BINARY_DIR}/empty.cpp")
target_link_libraries(gridwright_resources PRIVATE Qt6::Core)

file(GLOB_RECURSE examples CONFIGURE_DEPENDS examples/*)
qt_add_resources(gridwright_resources bundled PREFIX / BASE "${CMAKE_CURRENT_SOURCE_DIR}"
    FILES icons/gridwright.ico ${examples})

# Each symbol is drawn large here and scaled down by the window, which then needs no Qt Svg.
find_program(GRIDWRIGHT_RSVG_CONVERT rsvg-convert REQUIRED)
set(sheet "${CMAKE_CURRENT_SOURCE_DIR}/icons/symbols.svg")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${sheet}")
set(pattern [[<g id="([a-z0-9-]+)" transform="translate\(([0-9]+) ([0-9]+)\)">]])
file(STRINGS "${sheet}" symbols REGEX "${pattern}")
foreach(symbol IN LISTS symbols)
    string(REGEX MATCH "${pattern}" ignored "${symbol}")
    set(picture "${CMAKE_CURRENT_BINARY_DIR}/${CMAKE_MATCH_1}.png")
    math(EXPR left "-8 * ${CMAKE_MATCH_2}")
    math(EXPR top "-8 * ${CMAKE_MATCH_3}")
    list(APPEND pictures "${picture}")
    add_custom_command(OUTPUT "${picture}" DEPENDS "${sheet}" VERBATIM
        COMMAND "${GRIDWRIGHT_RSVG_CONVERT}" --zoom=8 --page-width=192 --page-height=192
            --left=${left} --top=${top} --output "${picture}" "${sheet}")
endforeach()
qt_add_resources(gridwright_resources symbols PREFIX /symbols
    BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${pictures})

# Debian's package of Qt's CMake functions for this would bring Designer and Assistant with it.
find_program(GRIDWRIGHT_LRELEASE lrelease REQUIRED
    HINTS "${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS}" "${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR}")
file(GLOB translations CONFIGURE_DEPENDS translations/*.ts)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM name)
    list(APPEND catalogues "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT ${name}.qm DEPENDS "${translation}" VERBATIM
        COMMAND "${GRIDWRIGHT_LRELEASE}" -silent "${translation}" -qm ${name}.qm)
endforeach()
qt_add_resources(gridwright_resources translations PREFIX /translations OPTIONS --no-compress
    BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${catalogues})

# A static Qt has no folder at run time, so its settings and its own translations go inside too.
if(WIN32 AND NOT QT6_IS_SHARED_LIBS_BUILD)
    qt_add_resources(gridwright_resources qt_conf PREFIX /qt/etc
        BASE packaging/windows FILES packaging/windows/qt.conf)
    set(folder "${QT_HOST_PATH}/${QT6_HOST_INFO_TRANSLATIONSDIR}")
    list(TRANSFORM translations REPLACE ".*/gridwright(.*)\\.ts" "${folder}/qtbase\\1.qm")
    file(GLOB existing ${translations})
    qt_add_resources(gridwright_resources qt_translations PREFIX /qt/translations
        BASE "${folder}" FILES ${existing})
endif()
