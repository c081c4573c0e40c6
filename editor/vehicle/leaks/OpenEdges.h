#pragma once

#include "editor/vehicle/leaks/Leak.h"

namespace glacis {

/// A side of a triangle of main armour, or a stretch of one, that no other such triangle continues.
struct OpenEdge {
    Vec3 from{0}; ///< The edge runs in the triangle's winding order.
    Vec3 to{0};
    TriangleNumber triangle = 0;
};

/// Returns the triangles' open edges as closed chains. Vertices within 0.2 mm are welded, and so is a vertex that lies
/// on another triangle's side. Parts that move against each other are not joined.
std::vector<std::vector<OpenEdge>> findOpenChains(const Vehicle& vehicle, const TriangleList& triangles);

OpenLoop loopOf(const Vehicle& vehicle, const std::vector<OpenEdge>& chain);

/// Returns the part itself, or if it is fixed or a wheel, its nearest ancestor that is neither.
PartId moverOf(const Vehicle& vehicle, PartId part);

} // namespace glacis
