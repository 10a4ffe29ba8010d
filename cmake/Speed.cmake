# What makes a build quick. Each program is used only if it is installed.

find_program(GRIDWRIGHT_CCACHE ccache)
if(UNIX AND GRIDWRIGHT_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let every clone share the cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        "${GRIDWRIGHT_CCACHE}")
    if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
        add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
    endif()
endif()

find_program(GRIDWRIGHT_MOLD mold)
if(LINUX AND GRIDWRIGHT_MOLD AND CMAKE_BUILD_TYPE STREQUAL Debug)
    add_link_options(-fuse-ld=mold)
endif()
