# Includes run one way: a folder may include itself and what stands before it here. The library's
# private headers stay inside it, and a puzzle is named only in its own folders and in the lists.

cmake_policy(VERSION 3.25)
list(TRANSFORM PUZZLES PREPEND solvers/ OUTPUT_VARIABLE searches)
list(TRANSFORM PUZZLES PREPEND ui/ OUTPUT_VARIABLE tabs)
set(library solvers/include solvers/common ${searches})
set(layers ${library} solvers/platform solvers/games solvers/formats
    ui/look ui/board ui/shelf ui/model ui/widgets ui/lists ui/side ui/tab ui/judge ui/proof ${tabs}
    ui/export ui/files ui/library ui/window app)

# Sets `folder` to the layer that holds the file.
function(layer_of file)
    string(REGEX MATCH "^(app|[a-z]+/[a-z]+)" layer "${file}")
    set(folder ${layer} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE sources RELATIVE "${ROOT}" "${ROOT}/solvers/*" "${ROOT}/ui/*" "${ROOT}/app/*")
list(FILTER sources INCLUDE REGEX "\\.(h|cpp)$")
foreach(source IN LISTS sources)
    layer_of(${source})
    set(own ${folder})
    list(FIND layers ${own} height)
    if(height EQUAL -1)
        message(SEND_ERROR "${own} has no place among the layers")
    endif()

    file(STRINGS "${ROOT}/${source}" lines REGEX "^#include \"")
    foreach(line IN LISTS lines)
        string(REGEX REPLACE "^#include \"(.*)\".*" "\\1" name "${line}")
        set(found ${name} solvers/${name} app/${name})
        set(folder "")
        foreach(path IN LISTS found)
            if(EXISTS "${ROOT}/${path}")
                layer_of(${path})
            endif()
        endforeach()
        list(FIND layers "${folder}" used)
        if(used EQUAL -1)
            message(SEND_ERROR "${source} includes what is not in the tree: ${line}")
        elseif(used GREATER height)
            message(SEND_ERROR "${source} reaches upwards: ${line}")
        elseif(folder IN_LIST library AND NOT own IN_LIST library)
            message(SEND_ERROR "${source} includes a private header of the library: ${line}")
        endif()
    endforeach()

    # The verifier spells the proof format out by itself, the rules of each puzzle included.
    if(own STREQUAL solvers/include OR source MATCHES "/all_[a-z]+\\.h$|/proof_rules\\.cpp$")
        continue()
    endif()
    foreach(puzzle IN LISTS PUZZLES)
        string(SUBSTRING ${puzzle} 0 1 initial)
        string(SUBSTRING ${puzzle} 1 -1 rest)
        string(TOUPPER ${initial} initial)
        file(STRINGS "${ROOT}/${source}" lines
            REGEX "^[^/]*(${initial}${rest}[A-Z]|[^a-z]${puzzle}::)|^#include .*[\"/]${puzzle}[/.]")
        if(lines AND NOT source MATCHES "/${puzzle}/")
            message(SEND_ERROR "${source} names a puzzle that is not its own: ${lines}")
        endif()
    endforeach()
endforeach()
