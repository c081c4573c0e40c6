#pragma once

#include "sim/model/level/ObjectKind.h"

namespace glacis {

enum class TextureSizes : std::uint8_t { Shrunk, Kept };

/// To no larger than is worth having on something that is one of many.
void shrinkTextures(Model& model);

/// Makes a model cheap to draw many times: its plain colours go into its vertices, each look becomes one piece, and
/// coarser meshes are made for the distance.
std::shared_ptr<const DetailedModel> withDetailLevels(Model model, TextureSizes textures = TextureSizes::Shrunk);

} // namespace glacis
