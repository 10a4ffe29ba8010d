target_sources(gridwright_solvers PRIVATE
    clashes.cpp
    complete.cpp
    count.cpp
    free_squares.cpp
    images.cpp
    list.cpp
    panel.cpp
    sweep.cpp
    sweep_avx2.cpp)
