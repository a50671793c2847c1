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

# pinion_tests(NAME FOLDERS folder... USES target...) makes the program NAME_tests from the sources in those folders.
function(pinion_tests name)
    cmake_parse_arguments(TESTS "" "" "FOLDERS;USES" ${ARGN})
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
    gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 600)
endfunction()

pinion_tests(base FOLDERS core reflect world content USES pinion_content)
pinion_tests(kit FOLDERS physics gameplay tactics USES pinion_content pinion_physics pinion_tactics)
pinion_tests(view FOLDERS view anim USES pinion_anim pinion_physics pinion_gameplay)
pinion_tests(platform FOLDERS platform USES pinion_platform sfml-graphics)

add_executable(draw_list_bench bench/draw_list_bench.cpp)
target_link_libraries(draw_list_bench PRIVATE pinion_view)
add_executable(level_bench bench/level_bench.cpp support/temp_folder.cpp)
target_include_directories(level_bench PRIVATE .)
target_compile_definitions(level_bench PRIVATE PINION_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(level_bench PRIVATE pinion_view pinion_physics pinion_gameplay)
