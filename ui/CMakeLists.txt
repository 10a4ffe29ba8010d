add_library(gridwright_ui STATIC)

# Reading Qt's headers is most of the build's time, so each folder compiles as one unit.
function(add_ui_folder folder)
    list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE sources)
    list(TRANSFORM sources APPEND .cpp)
    target_sources(gridwright_ui PRIVATE ${sources})
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${folder})
endfunction()

add_ui_folder(look english flat_style icons theme)
add_ui_folder(board board_accessible board_geometry board_input board_painting board_view pieces)
add_ui_folder(model coach document job playback puzzle_id solver workbench)
add_ui_folder(tab controls hint_panel pager playback_bar puzzle_tab result_table verdict_view)
add_ui_folder(flip flip_answer flip_rules flip_scene flip_tab image_import moves_model pictures)
add_ui_folder(turrets images_view panels panels_model turrets_answer turrets_rules turrets_scene
    turrets_tab turrets_timeline)
add_ui_folder(queens heat_map placements_model placements_view queens_answer queens_rules
    queens_scene queens_tab queens_timeline)
add_ui_folder(files exporter figure_sheet file_dialogs opener saver session session_slot)
add_ui_folder(window application help_dialog main_window menus messenger new_puzzle_dialog
    preferences puzzle_tabs)

set_target_properties(gridwright_ui PROPERTIES AUTOMOC ON UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
target_include_directories(gridwright_ui PUBLIC "${PROJECT_SOURCE_DIR}")
target_compile_definitions(gridwright_ui PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridwright_ui PUBLIC gridwright_format Qt6::Widgets PRIVATE Qt6::Svg)
# The window's time goes in Qt's painting, so more optimisation would only slow the first build.
target_compile_options(gridwright_ui PRIVATE $<$<CONFIG:Release>:-O1>)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE bundled CONFIGURE_DEPENDS "${resources}/icons/*" "${resources}/examples/*")
qt_add_resources(gridwright_ui bundled PREFIX / BASE "${resources}" FILES ${bundled})
