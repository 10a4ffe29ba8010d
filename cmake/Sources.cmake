# gridwright_add_folder(<target> <folder>)
# Adds every source below the folder. Most of a build goes in reading headers and instantiating the
# same templates, so they compile as one unit. A plain debug build, which is rebuilt often, has a
# unit for each subfolder.
function(gridwright_add_folder target folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    target_sources(${target} PRIVATE ${sources})
    cmake_path(GET folder FILENAME group)
    foreach(source IN LISTS sources)
        if(CMAKE_BUILD_TYPE STREQUAL Debug AND NOT GRIDWRIGHT_SANITIZE)
            cmake_path(GET source PARENT_PATH parent)
            cmake_path(GET parent FILENAME group)
        endif()
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()
