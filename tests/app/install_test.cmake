# Installs to a scratch prefix, moves it, and uses the command line and the library from there.

function(run)
    execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect expected)
    run(${ARGN})
    if(NOT output STREQUAL expected)
        message(FATAL_ERROR "${ARGN} printed '${output}', not '${expected}'")
    endif()
endfunction()

file(REMOVE_RECURSE "${SCRATCH}")
run("${CMAKE_COMMAND}" --install "${BUILD}" --config "${CONFIG}" --prefix "${SCRATCH}/first")
file(RENAME "${SCRATCH}/first" "${SCRATCH}/prefix")
expect("2 12 3\n" "${SCRATCH}/prefix/bin/gridwright-cli" queens --size 4x4 --count)

run("${CMAKE_COMMAND}" -S "${CMAKE_CURRENT_LIST_DIR}/outside" -B "${SCRATCH}/build"
    -G "${GENERATOR}" "-DCMAKE_PREFIX_PATH=${SCRATCH}/prefix" "-DCMAKE_CXX_COMPILER=${COMPILER}"
    "-DCMAKE_CXX_FLAGS=${FLAGS}")
run("${CMAKE_COMMAND}" --build "${SCRATCH}/build")
expect("5 queens, in 4860 ways\n" "${SCRATCH}/build/outside")
expect("288 in bursts\n" "${SCRATCH}/build/resumed")
file(REMOVE_RECURSE "${SCRATCH}")
