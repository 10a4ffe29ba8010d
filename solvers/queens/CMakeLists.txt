target_sources(gridwright_solvers PRIVATE
    block.cpp
    checker.cpp
    collector.cpp
    family.cpp
    ledger.cpp
    line_search.cpp
    local_search.cpp
    placements.cpp
    problem.cpp
    round.cpp
    solver.cpp
    square_search.cpp
    store.cpp
    strategy.cpp
    symmetry_group.cpp)
