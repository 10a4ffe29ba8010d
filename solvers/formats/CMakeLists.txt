gridwright_include_each_puzzle(each_form.h "formats/@/@_form.h")
gridwright_include_each_puzzle(each_output.h "formats/@/@_output.h")
gridwright_include_each_puzzle(each_test_set.h "games/@/@_test_set.h")
gridwright_include_each_puzzle(each_answer.h "formats/@/@_answer.h")

add_library(gridwright_formats STATIC)
gridwright_add_folder(gridwright_formats "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(gridwright_formats PUBLIC gridwright_games gridwright_platform)
gridwright_optimise(gridwright_formats Release 1)
