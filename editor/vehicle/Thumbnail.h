#pragma once

#include "editor/core/Image.h"
#include "editor/core/MeshCache.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Draws a lit vehicle and its shadow on a transparent background. It is ray-cast, so it needs no display.
Image drawThumbnail(const Vehicle& vehicle, int width, int height, TextureImages textures = nullptr);

} // namespace glacis
