if(PINION_SYSTEM STREQUAL web)
    add_subdirectory(web)
    return()
endif()

if(PINION_SANITIZE)
    # Instrumented code is slow to optimise, and little time is spent in this part of it.
    add_compile_options(-O0)
endif()

file(GLOB api_sources CONFIGURE_DEPENDS api/*.cpp)
add_library(pinion_api STATIC ${api_sources})
target_include_directories(pinion_api PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(pinion_api PUBLIC pinion_bindings PRIVATE AngelScript)

file(GLOB project_sources CONFIGURE_DEPENDS project/*.cpp)
add_library(pinion_project STATIC ${project_sources})
target_include_directories(pinion_project PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(pinion_project PUBLIC pinion_api PRIVATE Zip Git2 nlohmann_json::nlohmann_json)

file(GLOB shader_sources CONFIGURE_DEPENDS shaders/*.cpp)
add_library(pinion_shaders STATIC ${shader_sources})
target_link_libraries(pinion_shaders PUBLIC pinion_project pinion_platform PRIVATE Glslang SpirvCross)
# Both libraries have a copy of SPIR-V's header, under one guard.
set_source_files_properties(shaders/compiler.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(PINION_SANITIZE)
    # glslang is built with no type information.
    target_compile_options(pinion_shaders PRIVATE -fno-sanitize=vptr)
endif()
if(PINION_SYSTEM STREQUAL linux)
    pinion_copy_license(${PINION_TOOL_LICENSES} SPIRV-Cross libspirv-cross-c-shared-dev)
    pinion_copy_license(${PINION_TOOL_LICENSES} SPIRV-Tools spirv-tools)
endif()

add_library(pinion_cli STATIC cli/command_line.cpp cli/console.cpp)
target_include_directories(pinion_cli PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_definitions(pinion_cli PRIVATE PINION_VERSION="${PROJECT_VERSION}")
target_link_libraries(pinion_cli PUBLIC pinion_core PRIVATE Cli11)

file(GLOB player_sources CONFIGURE_DEPENDS player/*.cpp)
add_library(pinion_player STATIC ${player_sources})
target_link_libraries(pinion_player PUBLIC pinion_bindings pinion_online pinion_platform pinion_cli)
set_source_files_properties(player/watch_folder.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB debug_sources CONFIGURE_DEPENDS debug/*.cpp)
add_library(pinion_debug STATIC ${debug_sources})
target_link_libraries(pinion_debug PUBLIC pinion_player PRIVATE nlohmann_json::nlohmann_json)

file(GLOB explore_sources CONFIGURE_DEPENDS explore/*.cpp)
add_library(pinion_explore STATIC ${explore_sources})
target_link_libraries(pinion_explore PUBLIC pinion_player PRIVATE pinion_project)

add_subdirectory(editor/model)
add_subdirectory(editor)
add_subdirectory(export)
add_subdirectory(serve)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
get_target_property(cli_sources pinion_cli SOURCES)
list(TRANSFORM cli_sources PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
list(REMOVE_ITEM sources ${cli_sources})
add_executable(pinion ${sources})
target_include_directories(pinion PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(pinion PRIVATE PINION_VERSION="${PROJECT_VERSION}")
target_link_libraries(pinion PRIVATE pinion_debug pinion_editor pinion_explore pinion_player pinion_project pinion_export pinion_serve pinion_shaders)
if(PINION_SYSTEM STREQUAL linux)
    pinion_copy_license(${PINION_TOOL_LICENSES} glslang glslang-dev)
endif()
add_dependencies(pinion pinion-player)
set_target_properties(pinion PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# CLI11 is slow to compile and runs once, so it has one file to itself, with no optimisation.
set_source_files_properties(cli/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O0)

if(WIN32)
    add_subdirectory(windows)
endif()
