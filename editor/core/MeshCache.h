#pragma once

#include "editor/core/Image.h"
#include "sim/ballistics/TriangleIndex.h"
#include "sim/model/MeshTopology.h"

namespace glacis {

using TextureImages = std::shared_ptr<const std::vector<Image>>;

/// Decodes each of the model's textures. A texture that cannot be decoded becomes plain grey.
TextureImages decodeTextures(const Model& model);

/// Data derived from a model, computed once off the UI thread. Only a new model invalidates the cache.
struct MeshCache {
    std::shared_ptr<const Model> model;
    std::shared_ptr<const TriangleIndex> index;
    std::shared_ptr<const MeshTopology> topology;
    TextureImages textures;
};

/// Whether two models share the same images, so that textures decoded for one can be reused for the other.
bool shareTextures(const Model& a, const Model& b);

/// Pass `textures` if they are already decoded. If null, they are decoded here.
MeshCache makeMeshCache(const std::shared_ptr<const Model>& model, TextureImages textures = nullptr);

} // namespace glacis
