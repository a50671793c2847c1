# Gives Pinion::Pinion, and each of its libraries by itself, such as Pinion::gameplay.
if(NOT TARGET Pinion::Pinion)
    include(${CMAKE_CURRENT_LIST_DIR}/Libraries.cmake)
    include(${CMAKE_CURRENT_LIST_DIR}/PinionTargets.cmake)
endif()
