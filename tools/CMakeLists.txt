file(GLOB project_sources CONFIGURE_DEPENDS project/*.cpp)
add_library(pinion_project STATIC ${project_sources})
target_include_directories(pinion_project PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(pinion_project PUBLIC pinion_sim PRIVATE Zip)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp player/*.cpp)
add_executable(pinion ${sources})
target_include_directories(pinion PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(pinion PRIVATE PINION_VERSION="${PROJECT_VERSION}")
target_link_libraries(pinion PRIVATE pinion_bindings pinion_platform pinion_project)
set_target_properties(pinion PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# CLI11 is slow to compile and runs once, so it has one file to itself, with no optimisation.
set_source_files_properties(cli/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)
