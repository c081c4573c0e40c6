#pragma once

#include "editor/core/Image.h"
#include "editor/core/MeshCache.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// A lit picture of a vehicle and its shadow on a clear ground. It is ray-cast, so it needs no display.
Image drawThumbnail(const Vehicle& vehicle, int width, int height, TextureImages textures = nullptr);

} // namespace glacis
