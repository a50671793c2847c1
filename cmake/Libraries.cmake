# What the engine takes from the system. This file is installed, and find_package(Pinion) runs it too.
find_package(fmt REQUIRED)
find_package(tinyxml2 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(Freetype REQUIRED)

# Debian ships these with no CMake package.
function(pinion_find_library target name)
    find_library(PINION_LIBRARY_${target} ${name} REQUIRED)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_link_libraries(${target} INTERFACE ${PINION_LIBRARY_${target}})
endfunction()

add_library(Cli11 INTERFACE IMPORTED GLOBAL)
pinion_find_library(XxHash xxhash)
pinion_find_library(Zstd zstd)
pinion_find_library(Uv uv)
pinion_find_library(Fontconfig fontconfig)
pinion_find_library(Base64 libb64.a)
pinion_find_library(OpenGl GL)
pinion_find_library(Stb stb)
pinion_find_library(Xlib X11)
pinion_find_library(OpenAl openal)
pinion_find_library(Flac FLAC)
pinion_find_library(VorbisFile vorbisfile)

# For SFML.
pinion_find_library(Xcursor Xcursor)
pinion_find_library(Xrandr Xrandr)
pinion_find_library(Udev udev)
