#pragma once

#include "editor/import/PreparedSource.h"
#include "editor/import/SourceModel.h"

struct aiScene;

namespace glacis {

struct GeometryOptions {
    bool posesSkins = false; ///< Whether a skinned mesh is posed by its bones, not placed by its node.
    bool isGltf = false;
};

/// Bakes the scene's nodes and triangles. A piece's appearance is the index of its material in the scene.
Result<SourceModel> readGeometry(const aiScene& scene, const std::map<std::string, ObjSection>& objSections,
                                 const GeometryOptions& options);

} // namespace glacis
