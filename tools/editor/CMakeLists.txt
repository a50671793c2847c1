file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/editor/model/")
add_library(pinion_editor STATIC ${sources})
target_link_libraries(pinion_editor PUBLIC pinion_editing pinion_explore pinion_player ImGui PRIVATE pinion_export pinion_shaders sfml-graphics sfml-window)
