# Compiler and linker settings shared by every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

find_program(GLACIS_CCACHE ccache)
if(GLACIS_CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    set(CMAKE_CXX_COMPILER_LAUNCHER "${CMAKE_COMMAND}" -E env CCACHE_SLOPPINESS=pch_defines,time_macros "${GLACIS_CCACHE}")
endif()

include(CheckLinkerFlag)
check_linker_flag(CXX "-fuse-ld=mold" GLACIS_HAS_MOLD)
if(GLACIS_HAS_MOLD AND NOT WIN32)
    add_link_options(-fuse-ld=mold)
endif()

# Fused multiply-adds would make a shot's result depend on the processor.
add_compile_options(-ffp-contract=off)

# Neither changes a result. With them, square roots and rounding need no call into the C library.
add_compile_options(-fno-math-errno -fno-trapping-math)

# Nothing replaces our functions at run time, so they may be inlined although the code is position-independent.
add_compile_options(-fno-semantic-interposition)

# GCC is quicker if it collects its garbage less often.
add_compile_options(-pipe $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=1000000>)

# What is installed holds no path of the checkout.
add_compile_options("-ffile-prefix-map=${PROJECT_SOURCE_DIR}=.")

if(GLACIS_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=undefined -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

# Compiles the files of each folder together, in units of a bounded size. Most of the compiler's time goes into the
# templates that they share, and the bound keeps a rebuild after one change short.
function(glacis_unity_build target)
    set(most_bytes 64000)
    get_target_property(files ${target} SOURCES)
    list(FILTER files INCLUDE REGEX "^/.*\\.cpp$")
    list(SORT files)
    foreach(file IN LISTS files)
        cmake_path(GET file PARENT_PATH folder)
        file(RELATIVE_PATH folder "${PROJECT_SOURCE_DIR}" "${folder}")
        string(REGEX MATCH "^[^/]+(/[^/]+)?" folder "${folder}")
        string(MAKE_C_IDENTIFIER "${folder}" folder)
        file(SIZE "${file}" bytes)
        if(NOT DEFINED ${folder}_bytes)
            set(${folder}_bytes 0)
        endif()
        math(EXPR unit "${${folder}_bytes} / ${most_bytes}")
        math(EXPR ${folder}_bytes "${${folder}_bytes} + ${bytes}")
        set_source_files_properties("${file}" PROPERTIES UNITY_GROUP ${folder}_${unit})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${GLACIS_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# For code whose speed does not matter, such as widgets and tests. It compiles in about half the time.
function(glacis_optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()

# Headers that most files include and that seldom change.
set(glacis_stable_headers <algorithm> <filesystem> <functional> <map> <set> <variant>)
foreach(header platform/Files.h core/Geometry.h core/Text.h format/Catalogue.h model/Vehicle.h model/level/Level.h)
    list(APPEND glacis_stable_headers "${PROJECT_SOURCE_DIR}/sim/${header}")
endforeach()

# What every target of ours has. Warnings are errors in `./dev lint` only, so that a newer compiler's do not stop a
# user's build.
function(glacis_target target)
    glacis_unity_build(${target})
    # Designated initialisers leave fields at their defaults on purpose.
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local> -Wnon-virtual-dtor
                           -Wno-missing-field-initializers)
    # GCC warns of a local type in a class of an included file, which every file of a unit is.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
endfunction()

# Sets `out` to the sources and headers under the given folders of the current one.
function(glacis_sources out)
    set(patterns)
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns "${folder}/*.cpp" "${folder}/*.h")
    endforeach()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    set(${out} ${files} PARENT_SCOPE)
endfunction()

set(glacis_share "${PROJECT_BINARY_DIR}/share/glacis")

# Keeps a copy of a folder's files up to date.
function(glacis_share_files from to)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/${from}" "${from}/*")
    foreach(file IN LISTS files)
        configure_file("${from}/${file}" "${to}/${file}" COPYONLY)
    endforeach()
endfunction()
