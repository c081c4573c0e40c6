cmake_minimum_required(VERSION 3.25)
project(Glacis VERSION 0.1.0 DESCRIPTION "A level and vehicle editor for tank games" LANGUAGES C CXX)

option(GLACIS_TESTS "Build the tests and the benchmarks" ON)
option(GLACIS_UNITY "Compile several source files as one, which is much quicker" ON)
option(GLACIS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(GNUInstallDirs)
include(packaging/cmake/Toolchain.cmake)

add_subdirectory(sim)
if(WIN32)
    # Only the library and the Godot add-on are built for Windows.
    add_subdirectory(tests/engines)
    return()
endif()
# Found here, since the editor, the programs and the tests all link it.
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Network Svg Multimedia OpenGL 3DCore 3DRender Test)
add_subdirectory(editor)
add_subdirectory(app)
add_subdirectory(packaging)

if(GLACIS_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
