find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(tl-expected REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(GLACIS_UTFCPP_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_package(embree 4 QUIET)
if(NOT embree_FOUND)
    find_package(embree 3 REQUIRED)
endif()
set(GLACIS_EMBREE_MAJOR ${EMBREE_VERSION_MAJOR} PARENT_SCOPE)
find_package(TBB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet-float64)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# The built-in shells, rules, materials and presets are compiled in, so that a game needs no resource folder.
set(built_in_entries "")
foreach(folder shells rules materials presets)
    file(GLOB files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/${folder}/*.json")
    list(SORT files COMPARE NATURAL)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
    string(APPEND built_in_entries "constexpr std::array ${folder}Json{\n")
    foreach(file IN LISTS files)
        file(READ "${file}" text)
        string(APPEND built_in_entries "    std::string_view(R\"json(${text})json\"),\n")
    endforeach()
    string(APPEND built_in_entries "};\n")
endforeach()
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/generated/BuiltInJson.inc" CONTENT "@built_in_entries@" @ONLY)

glacis_sources(sources core platform model format ballistics world battle)
add_library(glacis_sim STATIC ${sources})
glacis_target(glacis_sim)
target_include_directories(glacis_sim PUBLIC "${PROJECT_SOURCE_DIR}" PRIVATE "${PROJECT_BINARY_DIR}/generated")
target_include_directories(glacis_sim SYSTEM PRIVATE "${GLACIS_UTFCPP_DIR}")
# The solver's loops over three axes are worth unrolling.
target_compile_options(glacis_sim PRIVATE $<$<CONFIG:Release>:-O3>)
target_compile_definitions(glacis_sim PRIVATE GLM_ENABLE_EXPERIMENTAL GLACIS_EMBREE_MAJOR=${EMBREE_VERSION_MAJOR})
target_link_libraries(glacis_sim
    PUBLIC glm::glm fmt::fmt tl::expected nlohmann_json::nlohmann_json
    PRIVATE embree TBB::tbb PkgConfig::bullet PkgConfig::zstd PkgConfig::xxhash)
target_precompile_headers(glacis_sim PRIVATE ${glacis_stable_headers} <tbb/parallel_for.h>)

# What a game links. Its headers need only the standard library, and it shows no other symbol.
glacis_sources(sources api)
add_library(glacis_library SHARED ${sources})
add_library(Glacis::sim ALIAS glacis_library)
glacis_target(glacis_library)
set_target_properties(glacis_library PROPERTIES OUTPUT_NAME glacis-sim EXPORT_NAME sim VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} CXX_VISIBILITY_PRESET hidden
                      VISIBILITY_INLINES_HIDDEN ON)
target_compile_features(glacis_library PUBLIC cxx_std_20)
target_include_directories(glacis_library PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/api>"
                           "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
target_link_libraries(glacis_library PRIVATE glacis_sim)
target_link_options(glacis_library PRIVATE LINKER:--exclude-libs,ALL LINKER:--no-undefined)
