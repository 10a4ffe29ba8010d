target_sources(gridwright_solvers PRIVATE checker.cpp greedy.cpp picture.cpp solve.cpp)
