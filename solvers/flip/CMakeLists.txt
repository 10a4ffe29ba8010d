target_sources(gridwright_solvers PRIVATE
    bound.cpp
    branching.cpp
    checker.cpp
    greedy.cpp
    mirrors.cpp
    picture.cpp
    position.cpp
    relaxation.cpp
    scaling.cpp
    solve.cpp)
