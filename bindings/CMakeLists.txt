file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(pinion_bindings STATIC ${sources})
target_include_directories(pinion_bindings PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(pinion_bindings PUBLIC pinion_sim PRIVATE AngelScript)

if(PINION_SANITIZE)
    # AngelScript aligns its stack to four bytes, and a script's strings live there.
    target_compile_options(pinion_script PRIVATE -fno-sanitize=alignment)
    target_compile_options(pinion_bindings PRIVATE -fno-sanitize=alignment)
endif()
