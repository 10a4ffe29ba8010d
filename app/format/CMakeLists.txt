add_library(gridwright_format STATIC
    atomic_file.cpp
    contest_writer.cpp
    file_error.cpp
    json/json_field.cpp
    json/json_reader.cpp
    json/json_values.cpp
    json/json_writer.cpp
    message.cpp
    panel_stream.cpp
    pbm.cpp
    reader.cpp
    text/contest_panels.cpp
    text/data_lines.cpp
    text/flip_text.cpp
    text/grid.cpp
    text/line_reader.cpp
    text/queens_text.cpp
    text/recognition.cpp
    text/size_line.cpp
    text/turrets_boards.cpp
    text/turrets_text.cpp)
target_include_directories(gridwright_format PUBLIC "${PROJECT_SOURCE_DIR}/app")
target_link_libraries(gridwright_format PUBLIC Gridwright::solvers Qt6::Core)
set_target_properties(gridwright_format PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 11)
