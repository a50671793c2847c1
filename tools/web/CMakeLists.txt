# The player for browsers, and the page around it. Together they are the kit of `pinion export --target web`.
set(kit ${PROJECT_BINARY_DIR}/export-kit)

set(player run frame_stats window_player player_settings time_controls)
list(TRANSFORM player REPLACE "(.+)" ../player/\\1.cpp)
add_library(pinion_web OBJECT main.cpp script_tests.cpp ${player} ../cli/console.cpp)
target_include_directories(pinion_web PUBLIC ..)
target_link_libraries(pinion_web PUBLIC pinion_bindings pinion_platform embind)
target_link_options(pinion_web INTERFACE --no-entry LINKER:-mllvm,-enable-merge-functions
    -sENVIRONMENT=web -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=AL,FS,ERRNO_CODES
    -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,print,printErr -sASSERTIONS=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=48MB -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
    # It expects the very release of Binaryen that it was made with, and tools/targets/web.sh has a neighbour of that.
    -Wno-version-check)

# The engine of an export. Binaryen runs again once the pointers are lowered. Its inlining would not gzip as well.
add_executable(pinion-player play_only.cpp)
target_link_options(pinion-player PRIVATE -Oz -sBINARYEN_EXTRA_PASSES=--skip-pass=inlining-optimizing,-Oz)
set_target_properties(pinion-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${kit})

# The engine of `pinion run --web`, which also reloads, rewinds and runs tests. Nobody downloads it, so it is linked quickly.
add_executable(pinion-development-player $<TARGET_OBJECTS:pinion_web>)
target_link_options(pinion-development-player PRIVATE -O1)
set_target_properties(pinion-development-player PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${kit}/development)

foreach(target pinion-player pinion-development-player)
    target_link_libraries(${target} PRIVATE pinion_web)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME pinion)
endforeach()

# Where a frame spends its time.
set_source_files_properties(${PROJECT_BINARY_DIR}/libraries/angelscript/b/sdk/angelscript/source/as_context.cpp
    TARGET_DIRECTORY AngelScript PROPERTIES COMPILE_OPTIONS -O2)
foreach(target box2d Libm XxHash pinion_geometry pinion_physics)
    target_compile_options(${target} PRIVATE -Os)
endforeach()

# Only a game that is being made compresses anything.
target_compile_definitions(Zstd PRIVATE ZSTD_NO_INLINE ZSTD_EXCLUDE_DFAST_BLOCK_COMPRESSOR HUF_FORCE_DECOMPRESS_X1
    ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)

file(GLOB page CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} page/*.js page/*.css)
file(REMOVE_RECURSE ${kit}/page)
foreach(file ${page})
    configure_file(${file} ${kit}/${file} COPYONLY)
endforeach()
configure_file(page/index.html ${kit}/index.html COPYONLY)

file(REMOVE ${PINION_LICENSES}/CLI11.txt)
configure_file(${EMSCRIPTEN_ROOT_PATH}/LICENSE ${PINION_LICENSES}/Emscripten.txt COPYONLY)
configure_file(${EMSCRIPTEN_ROOT_PATH}/system/lib/libcxx/LICENSE.TXT ${PINION_LICENSES}/LLVM.txt COPYONLY)
pinion_copy_license(${PINION_LICENSES} DejaVu fonts-dejavu-core)
