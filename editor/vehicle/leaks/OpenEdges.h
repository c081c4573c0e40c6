#pragma once

#include "editor/vehicle/leaks/Leak.h"

namespace glacis {

/// A side of a triangle of main armour, or a stretch of one, that no other such triangle continues.
struct OpenEdge {
    Vec3 from{0}; ///< In the triangle's own order.
    Vec3 to{0};
    TriangleNumber triangle = 0;
};

/// The open edges of some triangles, as closed chains. Corners within a fifth of a millimetre are one, and a corner
/// that lies on another triangle's side joins it. Parts that move against each other are not joined.
std::vector<std::vector<OpenEdge>> findOpenChains(const Vehicle& vehicle, const TriangleList& triangles);

OpenLoop loopOf(const Vehicle& vehicle, const std::vector<OpenEdge>& chain);

/// The part that it moves with: itself, or for one that is fixed or a wheel, the nearest above it that is not.
PartId moverOf(const Vehicle& vehicle, PartId part);

} // namespace glacis
