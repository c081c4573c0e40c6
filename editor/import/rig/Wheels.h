#pragma once

#include "editor/import/rig/Shape.h"

/// The shapes given here are upright, and lie along z.
namespace glacis::rig {

enum class WheelKind : std::uint8_t { Road, End, Roller };

struct FoundWheel {
    WheelKind kind = WheelKind::End; ///< An end wheel is a sprocket or an idler.
    Vec3 hub{0};
    double radius = 0;
    Range across;       ///< The wheel's extent along x.
    bool spans = false; ///< Whether one cylinder serves as the wheel of both sides.
    TriangleList triangles;

    double bottom() const { return hub.y - radius; }
};

/// Returns the bounding box of the lower vehicle, ignoring barrels and aerials, but with the height of the whole bulk.
Bounds chassisOf(const Shape& shape);

/// Finds the wheels, each with everything that turns with it: tyres, hubs, spokes and bolts.
std::vector<FoundWheel> findWheels(const Shape& shape, const Bounds& chassis);

} // namespace glacis::rig
