# The C interface, which goes into both the library and the Godot add-on.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(glacis_api OBJECT ${sources})
glacis_target(glacis_api)
target_include_directories(glacis_api PUBLIC .)
target_compile_definitions(glacis_api PUBLIC GLACIS_BUILDS_LIBRARY)
target_link_libraries(glacis_api PUBLIC glacis_sim)

glacis_sources(sources godot)
add_library(glacis-godot MODULE ${sources})
glacis_target(glacis-godot)

add_library(glacis_library SHARED)
add_library(Glacis::sim ALIAS glacis_library)
set_target_properties(glacis_library PROPERTIES OUTPUT_NAME glacis-sim EXPORT_NAME sim VERSION ${PROJECT_VERSION}
                      SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_compile_features(glacis_library PUBLIC cxx_std_20)
target_include_directories(glacis_library PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>"
                           "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")

# Neither shows any symbol but those of the interface.
set_target_properties(glacis_api glacis-godot PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
foreach(target glacis_library glacis-godot)
    target_link_libraries(${target} PRIVATE glacis_api)
    target_link_options(${target} PRIVATE LINKER:--no-undefined
        "$<IF:$<BOOL:${WIN32}>,-static,LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/symbols.map>")
endforeach()

# The build folder has share/glacis as an installation does, so that the programs find it in the same place.
set(add_on "${glacis_share}/godot/addons/glacis")
glacis_share_files(godot/addon "${add_on}")
glacis_share_files(godot/starter "${glacis_share}/godot/starter")
glacis_share_files(csharp "${glacis_share}/csharp")
set_target_properties(glacis-godot PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${add_on}/bin" BUILD_WITH_INSTALL_RPATH ON)
if(NOT WIN32)
    # An export puts the libraries that the add-on needs beside it. The older tag applies to what those need too.
    set_target_properties(glacis-godot PROPERTIES INSTALL_RPATH "$ORIGIN")
    target_link_options(glacis-godot PRIVATE LINKER:--disable-new-dtags)
    add_library(glacis-godot-loader MODULE "${PROJECT_SOURCE_DIR}/sim/platform/loader/GodotLoader.cpp")
    glacis_target(glacis-godot-loader)
    set_target_properties(glacis-godot-loader PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${add_on}/bin")
    add_dependencies(glacis-godot glacis-godot-loader)
endif()
