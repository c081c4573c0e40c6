find_package(CLI11 REQUIRED)

glacis_sources(cli_sources cli)
add_executable(glacis-cli ${cli_sources})
glacis_warnings(glacis-cli)
target_compile_definitions(glacis-cli PRIVATE GLACIS_VERSION="${PROJECT_VERSION}")
target_link_libraries(glacis-cli PRIVATE glacis_editor CLI11::CLI11)
target_precompile_headers(glacis-cli PRIVATE <filesystem> <fmt/format.h> <glm/glm.hpp> <nlohmann/json.hpp>)

add_executable(glacis window/main.cpp)
glacis_warnings(glacis)
target_compile_definitions(glacis PRIVATE GLACIS_VERSION="${PROJECT_VERSION}")
target_link_libraries(glacis PRIVATE glacis_ui)
# It reads models through the other program.
add_dependencies(glacis glacis-cli)
