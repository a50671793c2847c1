# A user's project: it sees only the installed tree, and builds the examples that are installed there.
cmake_minimum_required(VERSION 3.25)
project(Embedding CXX)

find_package(Pinion 1.0 REQUIRED)
# As a project of several folders would.
find_package(Pinion REQUIRED)

add_executable(regeneration ${Pinion_DIR}/../../../share/pinion/examples/regeneration.cpp)
target_link_libraries(regeneration PRIVATE Pinion::bindings)

add_executable(spinner ${Pinion_DIR}/../../../share/pinion/examples/spinner.cpp)
target_link_libraries(spinner PRIVATE Pinion::Pinion)
