# What the engine's libraries need. This file is installed, and find_package(Pinion) runs it too.
find_package(fmt REQUIRED)
find_package(tinyxml2 REQUIRED)
find_package(box2d REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Freetype REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics window audio system)

# Debian ships these with no CMake package.
function(pinion_find_library target name)
    find_library(PINION_LIBRARY_${target} ${name} REQUIRED)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(${target} INTERFACE ${PINION_LIBRARY_${target}})
endfunction()

pinion_find_library(XxHash xxhash)
pinion_find_library(Zstd zstd)
pinion_find_library(Utf8Proc utf8proc)
pinion_find_library(OpenGl GL)
pinion_find_library(Stb stb)
pinion_find_library(Xlib X11)
pinion_find_library(AsmJit asmjit)
target_compile_definitions(AsmJit INTERFACE ASMJIT_STATIC)
# The shared AngelScript asks for an executable stack that it has no use for, and would get one for the whole process.
find_library(PINION_ANGELSCRIPT_ARCHIVE NAMES libangelscript.a angelscript REQUIRED)
add_library(AngelScript INTERFACE IMPORTED GLOBAL)
target_link_libraries(AngelScript INTERFACE ${PINION_ANGELSCRIPT_ARCHIVE})
target_link_options(AngelScript INTERFACE LINKER:-z,noexecstack)
# For assertion_guard.cpp and native.cpp in script/. Unlike link options, these reach a user's program whatever its CMake
# policies.
target_link_libraries(AngelScript INTERFACE -Wl,--wrap=__assert_fail
    -Wl,--wrap=_ZN11AngelScript10asCBuilder23ValidateVirtualPropertyEPNS_17asCScriptFunctionE)
target_compile_definitions(AngelScript INTERFACE AS_USE_NAMESPACE)
