add_library(queens_test_support STATIC plain_search.cpp support.cpp)
# The tests reach the private settings, to force each method and to shrink the memory limit.
target_include_directories(queens_test_support PUBLIC "${PROJECT_SOURCE_DIR}/solvers")
target_link_libraries(queens_test_support PUBLIC Gridwright::solvers Qt6::Test)

foreach(subject answers control listing)
    gridwright_add_test(queens_${subject}_test
        SOURCES ${subject}_test.cpp LIBRARIES queens_test_support LABELS solvers)
endforeach()
