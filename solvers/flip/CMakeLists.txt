target_sources(gridwright_solvers PRIVATE
    bound.cpp
    branching.cpp
    checker.cpp
    dive.cpp
    exchange.cpp
    greedy.cpp
    mirrors.cpp
    picture.cpp
    position.cpp
    proof.cpp
    relaxation.cpp
    scaling.cpp
    solve.cpp
    subproblem.cpp)
