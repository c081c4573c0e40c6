find_package(assimp REQUIRED)
find_package(TBB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

# Everything that works without a display. It uses no Qt.
glacis_sources(sources jobs import edits samples checks document view tools scene)
add_library(glacis_editor STATIC ${sources})
glacis_warnings(glacis_editor)
target_link_libraries(glacis_editor PUBLIC Glacis::sim PRIVATE assimp::assimp TBB::tbb PkgConfig::stb)
target_precompile_headers(glacis_editor PRIVATE <filesystem> <functional> <map> <variant> <fmt/format.h>
                          <glm/glm.hpp> <tl/expected.hpp>)
