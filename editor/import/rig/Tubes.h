#pragma once

#include "editor/import/rig/Shape.h"

namespace glacis::rig {

/// Something long and round, which may be a barrel.
struct Tube {
    Vec3 tip{0};
    Vec3 direction = axisZ; ///< Toward the tip.
    double length = 0;
    double radius = 0;
    bool isFlat = false; ///< The cross-section is oval or oblong, like that of a fender or a locker.

    Vec3 root() const { return tip - direction * length; }
    Tube reversed() const { return {root(), -direction, length, radius, isFlat}; }
    /// The tube's own axes, as columns: across, up and toward the tip.
    Mat3 frame() const;
    /// Returns the triangles' bounding box in the tube's frame: across, up, and ahead of the tip.
    Bounds placeOf(const Shape& shape, const TriangleList& triangles) const;
};

/// Fits a tube to the triangles, with its tip at the slimmer end. The fit tolerates a mantlet or a muzzle brake.
std::optional<Tube> tubeOf(const Shape& shape, const TriangleList& triangles);

} // namespace glacis::rig
