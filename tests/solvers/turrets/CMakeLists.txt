gridwright_add_test(turrets_images_test
    SOURCES images_test.cpp LIBRARIES Gridwright::solvers LABELS solvers)
gridwright_add_test(turrets_search_test
    SOURCES search_test.cpp LIBRARIES Gridwright::solvers LABELS solvers)
# The portable sweep is not the one that most machines choose, so it is tested from inside.
target_include_directories(turrets_search_test PRIVATE "${PROJECT_SOURCE_DIR}/solvers")
