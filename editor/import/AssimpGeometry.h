#pragma once

#include "editor/import/PreparedSource.h"
#include "editor/import/SourceModel.h"

struct aiScene;

namespace glacis {

enum class Skins : std::uint8_t { AsStored, Posed };

/// Bakes the scene's nodes and triangles. A piece's appearance is the index of its material in the scene.
Result<SourceModel> readGeometry(const aiScene& scene, const std::map<std::string, ObjSection>& objSections,
                                 Skins skins);

} // namespace glacis
