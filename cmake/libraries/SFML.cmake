# 2.6 is the first version that tells a key by its position, and Debian 12 has only 2.5.
pinion_source(sfml ARCHIVE libs/libsfml/libsfml_2.6.2+dfsg.orig.tar.xz
    SHA256 291e4629d0bcb18dfdf5ba5abf9240afdb31c15496d5078e2c7f540311855b68
    ROOT SFML-2.6.2 TAKE include src extlibs/headers/glad license.md)
set(system Unix)
if(WIN32)
    set(system Win32)
endif()
foreach(module System Window Graphics)
    string(TOLOWER sfml-${module} target)
    pinion_library(${target} UNITY INCLUDE ${sfml}/include
        SOURCES ${sfml}/src/SFML/${module}/*.cpp ${sfml}/src/SFML/${module}/${system}/*.cpp)
    target_include_directories(${target} PRIVATE ${sfml}/src ${sfml}/extlibs/headers/glad/include)
    target_compile_definitions(${target} PUBLIC SFML_STATIC PRIVATE NDEBUG)
    install(TARGETS ${target} EXPORT Pinion ARCHIVE DESTINATION lib/pinion)
endforeach()
set(window ${sfml}/src/SFML/Window)
set_source_files_properties(${window}/EGLCheck.cpp ${window}/EglContext.cpp ${window}/Unix/VulkanImplX11.cpp
    ${window}/Win32/VulkanImplWin32.cpp PROPERTIES HEADER_FILE_ONLY ON)

target_link_libraries(sfml-window PUBLIC sfml-system)
target_link_libraries(sfml-graphics PUBLIC sfml-window PRIVATE Freetype::Freetype Stb)
# The system's macros, such as X11's None, would reach from one file into the next.
set_target_properties(sfml-window PROPERTIES UNITY_BUILD OFF)
if(WIN32)
    target_compile_definitions(sfml-window PRIVATE UNICODE _UNICODE)
    target_precompile_headers(sfml-window PRIVATE <algorithm> <map> <ostream> <string> <vector> <windows.h>)
    target_link_libraries(sfml-system PRIVATE winmm)
    target_link_libraries(sfml-window PRIVATE OpenGl imm32)
else()
    target_link_libraries(sfml-window PRIVATE Xlib Xcursor Xrandr Udev ${CMAKE_DL_LIBS})
endif()

install(DIRECTORY ${sfml}/include/SFML DESTINATION include/pinion PATTERN Network* EXCLUDE PATTERN Audio* EXCLUDE)
configure_file(${sfml}/license.md ${PINION_LICENSES}/SFML.txt COPYONLY)
