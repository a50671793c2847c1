# tools/check-includes reads this list: a layer may include only those that it uses, and what they use.
pinion_layer(os LIBRARIES Uv Fontconfig)
pinion_layer(core USES os LIBRARIES XxHash Utf8Proc FastFloat Zstd)
pinion_layer(geometry USES core)
pinion_layer(reflect USES core)
pinion_layer(world USES reflect)
pinion_layer(contracts USES world geometry)
pinion_layer(content USES contracts LIBRARIES tinyxml2::tinyxml2 nlohmann_json::nlohmann_json ZLIB::ZLIB Zstd Base64 Stb)
pinion_layer(physics USES contracts LIBRARIES box2d::box2d)
pinion_layer(script USES contracts LIBRARIES AngelScript AsmJit)
pinion_layer(gameplay USES contracts)
pinion_layer(text USES content LIBRARIES HarfBuzz SheenBidi Unibreak)
pinion_layer(view USES text)
pinion_layer(anim USES gameplay view)
pinion_layer(tactics USES gameplay)
pinion_layer(sim USES content physics script gameplay anim view tactics LIBRARIES Zstd)
pinion_layer(platform USES view LIBRARIES sfml-graphics sfml-window sfml-system Sdl Freetype::Freetype OpenGl Stb Xlib OpenAl DrLibs Flac VorbisFile)

target_link_libraries(pinion_core PUBLIC fmt::fmt Libm)
# An exported game never asks for these, and so must not get them and their libraries along with their neighbours.
set_source_files_properties(content/file_watcher.cpp os/folder_events.cpp os/programs.cpp os/system_fonts.cpp
    platform/linux/file_drops.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(WIN32)
    target_link_libraries(pinion_os PUBLIC Filesystem)
    target_link_libraries(pinion_core PRIVATE Iconv)
    set_source_files_properties(os/windows/system_fonts.cpp platform/windows/display.cpp platform/windows/file_drops.cpp
        PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
# Alone in its object file, so that a program can define its own.
set_source_files_properties(core/can_develop.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(sim/time/replay.cpp PROPERTIES COMPILE_DEFINITIONS PINION_VERSION="${PROJECT_VERSION}")

# A browser has no sockets.
if(PINION_SYSTEM STREQUAL web)
    return()
endif()
pinion_layer(net USES core LIBRARIES ENet Sodium)
pinion_layer(online USES sim net LIBRARIES Zstd)
# The system's sockets bring macros with them.
set_source_files_properties(net/enet_network.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
set_source_files_properties(online/game_identity.cpp PROPERTIES COMPILE_DEFINITIONS PINION_VERSION="${PROJECT_VERSION}")
