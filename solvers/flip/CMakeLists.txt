target_sources(gridwright_solvers PRIVATE checker.cpp picture.cpp)
