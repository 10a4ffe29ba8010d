gridwright_include_each_puzzle(each_tab.h "ui/@/@_tab.h")
gridwright_include_each_puzzle(each_faults.h "ui/@/@_faults.h")

add_library(gridwright_ui STATIC)
gridwright_add_folder(gridwright_ui "${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(gridwright_ui PROPERTIES AUTOMOC ON)
target_precompile_headers(gridwright_ui PRIVATE <QtWidgets> <functional> <stop_token> <variant>)
target_include_directories(gridwright_ui PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(gridwright_ui PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridwright_ui PUBLIC gridwright_formats Qt6::Widgets Qt6::DBus
    PRIVATE Qt6::Svg Qt6::PrintSupport GIF::GIF)
# The window's time goes in Qt's painting, so more optimisation would only slow the first build.
target_compile_options(gridwright_ui PRIVATE $<$<CONFIG:Release>:-O1>)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS "${resources}/icons/*" "${resources}/examples/*")
qt_add_resources(gridwright_ui bundled PREFIX / BASE "${resources}" FILES ${bundled})
