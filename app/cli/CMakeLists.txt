add_executable(gridwright-cli
    arguments.cpp
    console.cpp
    flip_command.cpp
    input.cpp
    interrupts.cpp
    main.cpp
    merge_command.cpp
    output.cpp
    part_file.cpp
    queens_command.cpp
    queens_output.cpp
    search_run.cpp
    turrets_command.cpp)
target_compile_definitions(gridwright-cli PRIVATE GRIDWRIGHT_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridwright-cli PRIVATE gridwright_format)
set_target_properties(gridwright-cli PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
