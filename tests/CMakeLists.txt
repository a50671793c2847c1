find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support OBJECT ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC pinion_world GTest::gmock GTest::gtest_main)
target_compile_definitions(test_support PUBLIC
    PINION_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PINION_BINARY_DIR="${PROJECT_BINARY_DIR}")
# Tests spend their time in the engine, so optimising their own code would only slow the build.
target_compile_options(test_support PUBLIC -O0)

# The tests that need nothing of tools/. They have the label `engine`.
add_custom_target(engine_tests)

# pinion_tests(NAME [ENGINE] FOLDERS folder... USES target...) makes the program NAME_tests from those folders' sources.
function(pinion_tests name)
    cmake_parse_arguments(TESTS ENGINE "" "FOLDERS;USES" ${ARGN})
    list(TRANSFORM TESTS_FOLDERS APPEND /*.cpp)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${TESTS_FOLDERS})
    if(NOT sources)
        return()
    endif()
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE test_support ${TESTS_USES})
    if(NOT PINION_UNITY)
        target_precompile_headers(${name}_tests PRIVATE <gtest/gtest.h> <gmock/gmock.h>)
    endif()
    set(label tools)
    if(TESTS_ENGINE)
        set(label engine)
        add_dependencies(engine_tests ${name}_tests)
    endif()
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600 LABELS ${label})
endfunction()

pinion_tests(base ENGINE FOLDERS os core reflect world content USES pinion_content)
pinion_tests(kit ENGINE FOLDERS physics gameplay tactics USES pinion_content pinion_physics pinion_tactics)
pinion_tests(view ENGINE FOLDERS text view anim USES pinion_anim pinion_physics pinion_gameplay)
pinion_tests(platform ENGINE FOLDERS platform USES pinion_platform sfml-graphics Sdl)
pinion_tests(game ENGINE FOLDERS script sim USES pinion_bindings AngelScript)
add_test(NAME game_tests_interpreted COMMAND game_tests --gtest_brief=1 --gtest_filter=-NativeCode*:RandomPrograms*:CompilerFault*)
set_tests_properties(game_tests_interpreted PROPERTIES ENVIRONMENT PINION_NO_JIT=1 TIMEOUT 1200)
pinion_tests(online ENGINE FOLDERS online USES pinion_bindings pinion_online)
pinion_tests(api FOLDERS api USES pinion_api AngelScript)
target_sources(api_tests PRIVATE tools/program.cpp)
add_dependencies(api_tests pinion)
pinion_tests(tool FOLDERS tools USES pinion_platform pinion_project)
add_dependencies(tool_tests pinion)
pinion_tests(explore FOLDERS explore USES pinion_editor)
target_sources(explore_tests PRIVATE tools/program.cpp)
add_dependencies(explore_tests pinion)
pinion_tests(editor FOLDERS editor USES pinion_editor pinion_bindings)

add_test(NAME debug_adapter COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/debug/run.js)
set_tests_properties(debug_adapter PROPERTIES ENVIRONMENT PINION=$<TARGET_FILE:pinion> TIMEOUT 900)

add_test(NAME online.soak COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/online/soak $<TARGET_FILE:pinion> --frames 270 --faults
    --project ${CMAKE_CURRENT_SOURCE_DIR}/online/game)
set_tests_properties(online.soak PROPERTIES TIMEOUT 300 RUN_SERIAL ON)

add_test(NAME check_includes COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tools/check_includes_test.sh)

add_test(NAME shipping.shell COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/shipping/shell_test.sh $<TARGET_FILE:pinion>)
set_tests_properties(shipping.shell PROPERTIES TIMEOUT 300)
add_test(NAME shipping.sources COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/shipping/sources_test.sh)
add_test(NAME shipping.libm COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/shipping/libm_test.sh ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})
# Nobody installs instrumented libraries, and a user's program could not link them.
if(NOT PINION_SANITIZE)
    foreach(name install package)
        add_test(NAME shipping.${name}
            COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/shipping/${name}_test.sh ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})
        set_tests_properties(shipping.${name} PROPERTIES TIMEOUT 600 RESOURCE_LOCK installing)
    endforeach()
endif()

# Every project that ships, and those that only test, must be free of warnings and pass its own tests.
file(GLOB projects CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ../*/project.xml ../samples/*/project.xml
    ../templates/*/project.xml */project.xml)
foreach(file ${projects})
    get_filename_component(project ${file} DIRECTORY)
    add_test(NAME ${project}.test COMMAND pinion test ${PROJECT_SOURCE_DIR}/${project} --determinism)
    if(NOT project MATCHES "^tests/")
        add_test(NAME ${project}.check COMMAND pinion check ${PROJECT_SOURCE_DIR}/${project})
        set_tests_properties(${project}.check PROPERTIES FAIL_REGULAR_EXPRESSION "warning: ")
    endif()
endforeach()

# Each bench/NAME_bench.cpp is a program that prints its figures. tools/bench builds and runs them.
add_custom_target(benchmarks DEPENDS pinion)
file(GLOB benchmark_sources CONFIGURE_DEPENDS bench/*_bench.cpp)
foreach(source ${benchmark_sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} EXCLUDE_FROM_ALL ${source})
    target_link_libraries(${name} PRIVATE bench_support)
    add_dependencies(benchmarks ${name})
endforeach()
add_library(bench_support STATIC EXCLUDE_FROM_ALL support/temp_folder.cpp support/editor_user.cpp support/virtual_display.cpp)
target_include_directories(bench_support PUBLIC .)
target_compile_definitions(bench_support PUBLIC PINION_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(bench_support PUBLIC pinion_bindings pinion_platform pinion_editor pinion_online)

add_subdirectory(endurance)
add_subdirectory(fuzz)
