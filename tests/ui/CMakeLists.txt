add_library(window_driver STATIC driver.cpp)
set_target_properties(window_driver PROPERTIES AUTOMOC ON)
target_link_libraries(window_driver PUBLIC gridwright_ui Qt6::Test)
target_precompile_headers(window_driver PRIVATE driver.h)

foreach(part flip_tab turrets_tab queens_tab files export session window monkey)
    gridwright_add_test(ui_${part}_test SOURCES ${part}_test.cpp LIBRARIES window_driver LABELS ui)
    target_precompile_headers(ui_${part}_test REUSE_FROM window_driver)
    # The tests spend their time in the window's code, and optimising them only slows the build.
    target_compile_options(ui_${part}_test PRIVATE -O0)
endforeach()
target_compile_options(window_driver PRIVATE -O0)

foreach(scale 1.5 2)
    add_test(NAME ui_scale_${scale}_test COMMAND ui_window_test nothingClipsOnASmallScreen
        flipCellsStayBlackAndWhiteInTheDarkTheme zoomKeepsALargeBoardUsable)
    set_tests_properties(ui_scale_${scale}_test PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=${scale}" LABELS ui)
endforeach()

add_executable(window_bench ../bench/window_bench.cpp)
set_target_properties(window_bench PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
target_link_libraries(window_bench PRIVATE gridwright_ui)
