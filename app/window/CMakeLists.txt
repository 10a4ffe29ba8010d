add_executable(gridwright main.cpp)
target_link_libraries(gridwright PRIVATE gridwright_ui)
