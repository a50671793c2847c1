# pinion_example(NAME USES target... [ARGUMENTS argument...]) builds NAME.cpp, and tests that it prints NAME.txt.
function(pinion_example name)
    cmake_parse_arguments(EXAMPLE "" "" "USES;ARGUMENTS" ${ARGN})
    add_executable(${name}_example ${name}.cpp)
    target_link_libraries(${name}_example PRIVATE ${EXAMPLE_USES})
    add_test(NAME example.${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
        COMMAND bash -o pipefail -c "\"$@\" | diff ${name}.txt -" -- $<TARGET_FILE:${name}_example> ${EXAMPLE_ARGUMENTS})
endfunction()

pinion_example(knockback USES pinion_gameplay pinion_physics)
pinion_example(regeneration USES pinion_bindings ARGUMENTS regeneration_game)
pinion_example(spinner USES pinion_player ARGUMENTS spinner_game --headless --steps 60)
