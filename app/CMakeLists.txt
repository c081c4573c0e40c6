find_package(CLI11 REQUIRED)
find_package(TBB REQUIRED)

glacis_sources(cli_sources cli)
add_executable(glacis-cli ${cli_sources})
glacis_target(glacis-cli)
target_compile_definitions(glacis-cli PRIVATE GLACIS_VERSION="${PROJECT_VERSION}")
target_link_libraries(glacis-cli PRIVATE glacis_editor CLI11::CLI11 TBB::tbb)
glacis_optimise_lightly(glacis-cli)

add_executable(glacis-geo-reader geo/main.cpp)
glacis_target(glacis-geo-reader)
target_link_libraries(glacis-geo-reader PRIVATE glacis_gdal)
add_dependencies(glacis-cli glacis-geo-reader glacis-godot)
glacis_share_files(blender "${glacis_share}/blender")

add_executable(glacis window/main.cpp)
glacis_target(glacis)
glacis_optimise_lightly(glacis)
target_compile_definitions(glacis PRIVATE GLACIS_VERSION="${PROJECT_VERSION}")
target_link_libraries(glacis PRIVATE glacis_ui)
# It reads models through the other program.
add_dependencies(glacis glacis-cli)
