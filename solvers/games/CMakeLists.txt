list(TRANSFORM GRIDWRIGHT_PUZZLES APPEND Game OUTPUT_VARIABLE game_types)
list(JOIN game_types ", " game_types)
configure_file(table.h.in "${PROJECT_BINARY_DIR}/generated/game_table.h" @ONLY)
foreach(part game play search wording classic generator deductions lessons proof)
    gridwright_include_each_puzzle(each_${part}.h "games/@/@_${part}.h")
endforeach()

add_library(gridwright_games STATIC)
gridwright_add_folder(gridwright_games "${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(gridwright_games
    PUBLIC "${PROJECT_SOURCE_DIR}/solvers" "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(gridwright_games PUBLIC Gridwright::solvers Qt6::Core)
gridwright_optimise(gridwright_games Debug 1)
