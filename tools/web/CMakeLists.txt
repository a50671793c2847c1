# The player for browsers, and the page around it. Together they are the kit of `pinion export --target web`.
set(kit ${PROJECT_BINARY_DIR}/export-kit)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
set(player run frame_stats window_player player_settings time_controls)
list(TRANSFORM player REPLACE "(.+)" ../player/\\1.cpp)
add_executable(pinion-player ${sources} ${player} ../cli/console.cpp)
target_include_directories(pinion-player PRIVATE ..)
target_link_libraries(pinion-player PRIVATE pinion_bindings pinion_platform embind)
set_target_properties(pinion-player PROPERTIES OUTPUT_NAME pinion RUNTIME_OUTPUT_DIRECTORY ${kit})

set(PINION_WEB_LINK_FLAGS -Os CACHE STRING "How the web player is optimised as a whole; -O1 links much sooner")
target_link_options(pinion-player PRIVATE ${PINION_WEB_LINK_FLAGS} --no-entry
    -sENVIRONMENT=web -sEXPORT_ES6 -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=AL,FS,ERRNO_CODES
    -sINCOMING_MODULE_JS_API=canvas,instantiateWasm,print,printErr
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=48MB -sMAXIMUM_MEMORY=2GB -sSTACK_SIZE=8MB
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
    # It expects the very release of Binaryen that it was made with, and tools/targets/web.sh has a neighbour of that.
    -Wno-version-check)

# Where a frame spends its time.
set_source_files_properties(${PROJECT_BINARY_DIR}/libraries/angelscript/b/sdk/angelscript/source/as_context.cpp
    TARGET_DIRECTORY AngelScript PROPERTIES COMPILE_OPTIONS -O2)
foreach(target box2d Libm pinion_geometry pinion_physics pinion_world)
    target_compile_options(${target} PRIVATE -O2)
endforeach()
foreach(target VorbisFile Stb XxHash pinion_gameplay pinion_platform pinion_tactics)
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
