#pragma once

#include "editor/import/rig/Shape.h"

/// The shapes given here are upright, and lie along z.
namespace glacis::rig {

enum class WheelKind : std::uint8_t { Road, End, Roller };

struct FoundWheel {
    WheelKind kind = WheelKind::End; ///< One at an end is a sprocket or an idler.
    Vec3 hub{0};
    double radius = 0;
    Range across;       ///< Along x.
    bool spans = false; ///< It is one cylinder that serves both sides.
    TriangleList triangles;

    double bottom() const { return hub.y - radius; }
};

/// The lower part of the vehicle, to which barrels and aerials do not add. Its height is that of all the bulk.
Bounds chassisOf(const Shape& shape);

/// With everything that turns with each: tyres, hubs, spokes and bolts.
std::vector<FoundWheel> findWheels(const Shape& shape, const Bounds& chassis);

} // namespace glacis::rig
