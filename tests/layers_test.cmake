# Includes run one way: a folder may include itself and what stands before it here.

list(TRANSFORM PUZZLES PREPEND solvers/ OUTPUT_VARIABLE libraries)
list(TRANSFORM PUZZLES PREPEND ui/ OUTPUT_VARIABLE tabs)
set(layers solvers/include solvers/common ${libraries} solvers/platform solvers/games
    solvers/formats
    ui/look ui/board ui/model ui/tab ui/proof ui/judge ${tabs} ui/export ui/files ui/window app)

file(GLOB_RECURSE sources RELATIVE "${ROOT}" "${ROOT}/solvers/*.h" "${ROOT}/solvers/*.cpp"
    "${ROOT}/ui/*.h" "${ROOT}/ui/*.cpp")
foreach(source IN LISTS sources)
    string(REGEX MATCH "^[a-z]+/[a-z]+" folder "${source}")
    list(FIND layers ${folder} height)
    if(height EQUAL -1)
        message(SEND_ERROR "${folder} has no place among the layers")
    endif()
    file(STRINGS "${ROOT}/${source}" lines REGEX "^#include \"[a-z]+/")
    foreach(line IN LISTS lines)
        string(REGEX MATCH "\"(ui/[a-z]+|[a-z]+)/" ignored "${line}")
        list(FIND layers ${CMAKE_MATCH_1} used)
        if(used EQUAL -1)
            list(FIND layers solvers/${CMAKE_MATCH_1} used)
        endif()
        if(used GREATER height OR used EQUAL -1)
            message(SEND_ERROR "${source} reaches upwards: ${line}")
        endif()
    endforeach()
endforeach()
