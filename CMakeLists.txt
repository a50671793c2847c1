cmake_minimum_required(VERSION 3.25)
project(Pinion VERSION 1.0.0 DESCRIPTION "A scripting-first 2D game runtime" LANGUAGES CXX)

option(PINION_TESTS "Build the tests" ON)
option(PINION_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PINION_WERROR "Treat compiler warnings as errors" OFF)
option(PINION_UNITY "Compile each layer in a few large pieces: quicker from scratch, slower after an edit" ON)

include(cmake/Compiler.cmake)
include(cmake/Libraries.cmake)
include(cmake/Layers.cmake)

add_subdirectory(host)
add_subdirectory(bindings)
add_subdirectory(tools)
if(PINION_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
