#pragma once

#include "sim/model/Model.h"

namespace glacis {

/// A weathered paint texture that tiles: patches of two colours over a third. Colours are sRGB, from 0 to 255.
Texture makeCamouflage(const Vec3& base, const Vec3& firstPatch, const Vec3& secondPatch);

} // namespace glacis
