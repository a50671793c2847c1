find_package(fmt REQUIRED)
find_package(tinyxml2 REQUIRED)
find_package(box2d REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(SFML 2.5 REQUIRED COMPONENTS graphics window audio system)

# Debian ships these with no CMake package.
function(pinion_find_library target name)
    find_library(PINION_LIBRARY_${target} ${name} REQUIRED)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(${target} INTERFACE ${PINION_LIBRARY_${target}})
endfunction()

pinion_find_library(XxHash xxhash)
pinion_find_library(Zstd zstd)
pinion_find_library(AngelScript angelscript)
pinion_find_library(AngelScriptAddons angelscript-addon)
target_compile_definitions(AngelScript INTERFACE AS_USE_NAMESPACE)
