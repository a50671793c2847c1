file(GLOB target_sources CONFIGURE_DEPENDS *_target.cpp *_targets.cpp)
add_library(fuzz_targets STATIC ${target_sources} seeds.cpp workbench.cpp)
target_include_directories(fuzz_targets PUBLIC ..)
target_compile_definitions(fuzz_targets PRIVATE PINION_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_compile_options(fuzz_targets PRIVATE -O0)
target_link_libraries(fuzz_targets PUBLIC pinion_bindings pinion_online PRIVATE pinion_platform Zstd)

# Every build runs the targets over their seeds, so that they keep working.
add_executable(fuzz_tests seeds_test.cpp)
target_link_libraries(fuzz_tests PRIVATE fuzz_targets test_support)
gtest_discover_tests(fuzz_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
    PROPERTIES TIMEOUT 600 LABELS engine)
add_dependencies(engine_tests fuzz_tests)

add_executable(pinion_fuzz EXCLUDE_FROM_ALL main.cpp ../support/temp_folder.cpp)
target_compile_definitions(pinion_fuzz PRIVATE PINION_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(pinion_fuzz PRIVATE fuzz_targets)
target_link_options(pinion_fuzz PRIVATE -fsanitize=fuzzer)

if(PINION_FUZZ)
    # Only the layers that read files or packets report coverage, so the fuzzer is not led off into the simulation.
    foreach(layer core reflect content script view anim sim net online)
        target_compile_options(pinion_${layer} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    target_compile_options(pinion_platform PRIVATE -fsanitize=fuzzer-no-link)
    # Only the C++ compiler is sure to be Clang.
    get_target_property(decoders DrLibs SOURCES)
    set_source_files_properties(${decoders} TARGET_DIRECTORY DrLibs PROPERTIES LANGUAGE CXX)
    target_compile_options(DrLibs PRIVATE -fsanitize=address,fuzzer-no-link)
endif()
