file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(pinion_editing STATIC ${sources})
target_link_libraries(pinion_editing PUBLIC pinion_project PRIVATE ZLIB::ZLIB Zstd Base64)
