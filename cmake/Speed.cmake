# What makes a build quick. Each program is used only if it is installed.

find_program(GRIDWRIGHT_CCACHE ccache)
if(GRIDWRIGHT_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Relative paths let every clone share the cache.
    set(CMAKE_CXX_COMPILER_LAUNCHER env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_NOHASHDIR=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime
        "${GRIDWRIGHT_CCACHE}")
    if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
        add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
    endif()
endif()

find_program(GRIDWRIGHT_MOLD mold)
if(GRIDWRIGHT_MOLD AND CMAKE_BUILD_TYPE STREQUAL Debug)
    add_link_options(-fuse-ld=mold)
endif()

# Every unit of the layers below the window reads much the same headers. A plain debug build goes
# without, and so finds a missing #include.
function(gridwright_precompile_headers)
    target_precompile_headers(gridwright_solvers PRIVATE <algorithm> <chrono> <functional> <memory>
        <mutex> <numeric> <optional> <span> <stop_token> <vector>)
    foreach(target gridwright_games gridwright_formats)
        target_precompile_headers(${target} PRIVATE <QCoreApplication> <QJsonArray> <QJsonObject>
            <QRegularExpression> <chrono> <functional> <span> <stop_token> <variant>)
    endforeach()
endfunction()
if(GRIDWRIGHT_SANITIZE OR CMAKE_BUILD_TYPE STREQUAL Release)
    cmake_language(DEFER CALL gridwright_precompile_headers)
endif()
