# A layer's folders for other systems are not compiled.
set(foreign_to_linux "web|windows")
set(foreign_to_web "linux|windows|sfml|sdl")
set(foreign_to_windows "linux|web")
set(PINION_FOREIGN_FOLDERS ${foreign_to_${PINION_SYSTEM}})
# Nor is what it has no use for: a browser watches no folder, starts no program and makes no machine code.
set(PINION_UNUSED_FILES jit/no_translator)
if(PINION_SYSTEM STREQUAL web)
    set(PINION_UNUSED_FILES "content/file_watcher|os/(folder_events|programs|system_fonts)|jit/x64/[a-z_]+")
elseif(PINION_SYSTEM STREQUAL windows)
    # os/windows has its own.
    string(APPEND PINION_UNUSED_FILES "|os/(folder_events|programs|system_fonts)")
endif()

# pinion_layer(NAME [USES layer...] [LIBRARIES target...]) makes the library pinion_NAME from the sources in host/NAME.
function(pinion_layer name)
    cmake_parse_arguments(LAYER "" "" "USES;LIBRARIES" ${ARGN})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/host/${name}/*.cpp)
    list(FILTER sources EXCLUDE REGEX "/host/${name}/(${PINION_FOREIGN_FOLDERS})/[^/]*$")
    list(FILTER sources EXCLUDE REGEX "/(${PINION_UNUSED_FILES})\\.cpp$")
    add_library(pinion_${name} STATIC ${sources})
    target_include_directories(pinion_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/host>)
    list(TRANSFORM LAYER_USES PREPEND pinion_)
    target_link_libraries(pinion_${name} PUBLIC ${LAYER_USES} PRIVATE ${LAYER_LIBRARIES})
endfunction()
