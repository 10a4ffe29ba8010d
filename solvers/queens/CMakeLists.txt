target_sources(gridwright_solvers PRIVATE
    block.cpp
    checker.cpp
    collector.cpp
    column_search.cpp
    covers.cpp
    diagonal_search.cpp
    essential_squares.cpp
    family.cpp
    ledger.cpp
    line_search.cpp
    local_search.cpp
    moments.cpp
    placements.cpp
    placer.cpp
    problem.cpp
    round.cpp
    row_sweep.cpp
    solver.cpp
    square_search.cpp
    store.cpp
    strategy.cpp
    symmetry_group.cpp
    weight_bound.cpp)

# Otherwise GCC keeps member functions out of line in position-independent code, where
# accelerated() cannot compile them for newer processors.
target_compile_options(gridwright_solvers PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
