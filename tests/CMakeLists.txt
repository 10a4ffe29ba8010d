find_package(Qt6 REQUIRED COMPONENTS Test)

set(puzzle_folders flip turrets queens)
set(GRIDWRIGHT_ONLY_TESTS "" CACHE STRING "Build only the tests whose names match this pattern")

if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(drive Z:) # Where Wine shows the host's files.
endif()

add_library(test_main STATIC support/test_main.cpp)
target_include_directories(test_main PUBLIC support)
target_link_libraries(test_main PUBLIC Qt6::Test)
if(GRIDWRIGHT_SANITIZE)
    target_compile_definitions(test_main PRIVATE GRIDWRIGHT_SANITIZED)
endif()

# gridwright_add_tests(<name> <folder> <library>...)
# Builds the folder as one program, <name>_tests. Each SUBJECT_test.cpp in it is one test, unless
# the variable left_out names it.
function(gridwright_add_tests name folder)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
    set(subjects "")
    foreach(source IN LISTS sources)
        if(source MATCHES "/([a-z0-9_]+)_test\\.cpp$")
            set(subject ${CMAKE_MATCH_1})
            if("${name}_${subject}" MATCHES "${GRIDWRIGHT_ONLY_TESTS}"
                    AND NOT subject IN_LIST left_out)
                list(APPEND subjects ${subject})
            else()
                list(REMOVE_ITEM sources "${source}")
            endif()
        endif()
    endforeach()

    add_executable(${name}_tests ${sources} "${PROJECT_SOURCE_DIR}/tests/support/test_main.h")
    set_target_properties(${name}_tests PROPERTIES
        AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin"
        UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 LINKER_LANGUAGE CXX)
    if(NOT subjects)
        set_target_properties(${name}_tests PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
    # Tests reach private headers, to force a method or to shrink a limit.
    target_include_directories(${name}_tests PRIVATE "${PROJECT_SOURCE_DIR}/solvers")
    target_link_libraries(${name}_tests PRIVATE test_main ${ARGN})
    # Brute force needs a little optimising. Any more costs the build more than it saves the run.
    if(NOT name IN_LIST puzzle_folders AND NOT name STREQUAL games)
        gridwright_optimise(${name}_tests Release 0)
    elseif(GRIDWRIGHT_SANITIZE OR CMAKE_BUILD_TYPE STREQUAL Release)
        gridwright_optimise(${name}_tests Release,Debug 1)
    endif()
    foreach(subject IN LISTS subjects)
        add_test(NAME ${name}_${subject}_test COMMAND ${name}_tests ${subject})
        set_tests_properties(${name}_${subject}_test PROPERTIES
            ENVIRONMENT QT_QPA_PLATFORM=offscreen LABELS ${name} TIMEOUT 900)
    endforeach()
endfunction()

foreach(folder IN LISTS puzzle_folders)
    gridwright_add_tests(${folder} solvers/${folder} Gridwright::solvers)
endforeach()
# A processor without AVX2 must cut the same tasks and give the same answers.
foreach(test flip_annealer flip_batch flip_fewest queens_answers queens_large_boards queens_tasks
        turrets_complete turrets_search)
    if(TEST ${test}_test AND NOT GRIDWRIGHT_SANITIZE)
        string(REGEX MATCH "([a-z]+)_(.+)" ignored ${test})
        add_test(NAME ${test}_plain_test COMMAND ${CMAKE_MATCH_1}_tests ${CMAKE_MATCH_2})
        set_tests_properties(${test}_plain_test PROPERTIES ENVIRONMENT GRIDWRIGHT_PLAIN=1)
    endif()
endforeach()
gridwright_add_tests(platform solvers/platform gridwright_platform)
gridwright_add_tests(games solvers/games gridwright_formats)
gridwright_add_tests(formats solvers/formats gridwright_formats)
if("layers" MATCHES "${GRIDWRIGHT_ONLY_TESTS}")
    add_test(NAME layers_test COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}"
        "-DPUZZLES=${puzzle_folders}" -P "${CMAKE_CURRENT_SOURCE_DIR}/layers_test.cmake")
endif()
add_subdirectory(app)
if(GRIDWRIGHT_FUZZ)
    add_subdirectory(fuzz)
endif()
if(GRIDWRIGHT_WINDOW)
    add_subdirectory(ui)
endif()
# It compiles the window a second time, and one plain build shows all that it can.
if(GRIDWRIGHT_WINDOW AND NOT GRIDWRIGHT_SANITIZE AND NOT WIN32
        AND NOT EXISTS "${QT6_INSTALL_PREFIX}/conda-meta")
    add_subdirectory(fourth)
endif()
