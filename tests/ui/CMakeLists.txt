if(NOT LINUX OR Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    set(left_out portal_scheme)
endif()
gridwright_add_tests(ui "${CMAKE_CURRENT_SOURCE_DIR}" gridwright_ui)
target_link_libraries(ui_tests PRIVATE Qt6::PrintSupport)
target_precompile_headers(ui_tests PRIVATE <QtWidgets> <QTest>)
target_compile_definitions(ui_tests PRIVATE GRIDWRIGHT_PROGRAM="${drive}$<TARGET_FILE:gridwright>")
add_dependencies(ui_tests gridwright)
if(NOT QT6_IS_SHARED_LIBS_BUILD)
    qt_import_plugins(ui_tests INCLUDE Qt6::QOffscreenIntegrationPlugin)
endif()

if(GRIDWRIGHT_ONLY_TESTS)
    return()
endif()

if(NOT GRIDWRIGHT_SANITIZE)
    cmake_path(GET GRIDWRIGHT_LRELEASE PARENT_PATH linguist)
    add_test(NAME translations_test COMMAND python3
        "${PROJECT_SOURCE_DIR}/resources/translations/update.py" "${linguist}" --check)
endif()

foreach(scale 1.5 2)
    add_test(NAME ui_scale_${scale}_test COMMAND ui_tests window nothingClipsOnASmallScreen
        flipCellsKeepTheirOrderInTheDarkTheme zoomKeepsALargeBoardUsable)
    set_tests_properties(ui_scale_${scale}_test PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=${scale}" LABELS ui)
endforeach()

# A screen of 1920 x 1080 at scale 2.
file(CONFIGURE OUTPUT screen.json CONTENT
    [[{"screens": [{"name": "a", "width": 1920, "height": 1080, "logicalDpi": 96, "logicalBaseDpi": 96}]}]])
add_test(NAME ui_small_screen_test COMMAND ui_tests window windowsOpenWithinTheScreen)
set_tests_properties(ui_small_screen_test PROPERTIES
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen:configfile=screen.json;QT_SCALE_FACTOR=2" LABELS ui)

add_executable(window_bench ../bench/window_bench.cpp)
set_target_properties(window_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
if(GRIDWRIGHT_SANITIZE)
    set_target_properties(window_bench PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
target_link_libraries(window_bench PRIVATE gridwright_ui)
