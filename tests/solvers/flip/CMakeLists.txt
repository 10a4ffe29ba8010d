add_library(flip_test_support STATIC plain_search.cpp samples.cpp)
target_link_libraries(flip_test_support PUBLIC Gridwright::solvers)
target_include_directories(flip_test_support PUBLIC "${PROJECT_SOURCE_DIR}/solvers")

foreach(part picture fewest proof control)
    gridwright_add_test(flip_${part}_test
        SOURCES ${part}_test.cpp LIBRARIES flip_test_support LABELS solvers)
endforeach()
