#pragma once

#include "editor/level/Frustum.h"
#include "editor/render/WorldDrawing.h"

namespace glacis {

/// Tufts of grass and crops on the ground near the camera. Returns nothing if there are none in view.
std::optional<InstanceBatch> grassInView(const Level& level, const Terrain& ground, const Frustum& frustum);

} // namespace glacis
