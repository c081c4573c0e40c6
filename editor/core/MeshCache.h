#pragma once

#include "editor/core/Image.h"
#include "sim/ballistics/TriangleIndex.h"
#include "sim/model/MeshTopology.h"

namespace glacis {

using TextureImages = std::shared_ptr<const std::vector<Image>>;

/// Decodes each of the model's textures. A texture that cannot be decoded becomes plain grey.
TextureImages decodeTextures(const Model& model);

/// What the editor works out once for a model, off the UI thread. Only a new model outdates it.
struct MeshCache {
    std::shared_ptr<const Model> model;
    std::shared_ptr<const TriangleIndex> index;
    std::shared_ptr<const MeshTopology> topology;
    TextureImages textures;
};

/// Whether the two have the very same images, so that those decoded for one serve the other.
bool shareTextures(const Model& a, const Model& b);

/// Takes the textures where they are decoded already.
MeshCache makeMeshCache(const std::shared_ptr<const Model>& model, TextureImages textures = nullptr);

} // namespace glacis
