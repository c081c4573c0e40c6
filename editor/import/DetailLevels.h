#pragma once

#include "sim/model/level/ObjectKind.h"

namespace glacis {

enum class TextureSizes : std::uint8_t { Shrunk, Kept };

/// Shrinks the model's textures to a size that suits an object with many instances.
void shrinkTextures(Model& model);

/// The same model with about that share of its triangles. Its plain colours are baked into its vertices.
Model coarsened(const Model& model, double share);

/// Makes a model cheap to draw many times: bakes plain colours into its vertices, merges the pieces of each appearance,
/// and builds coarser meshes for distant views.
std::shared_ptr<const DetailedModel> withDetailLevels(Model model, TextureSizes textures = TextureSizes::Shrunk);

} // namespace glacis
