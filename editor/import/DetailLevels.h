#pragma once

#include "sim/model/level/ObjectKind.h"

namespace glacis {

/// Makes a model cheap to draw many times: its plain colours go into its vertices, each look becomes one piece, and
/// coarser meshes are made for the distance.
std::shared_ptr<const DetailedModel> withDetailLevels(Model model);

} // namespace glacis
