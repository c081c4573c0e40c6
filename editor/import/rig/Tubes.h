#pragma once

#include "editor/import/rig/Shape.h"

namespace glacis::rig {

/// Something long and round, which may be a barrel.
struct Tube {
    Vec3 tip{0};
    Vec3 direction = axisZ; ///< Toward the tip.
    double length = 0;
    double radius = 0;
    bool isFlat = false; ///< Its section is an oval or an oblong, as that of a fender or a locker is too.

    Vec3 root() const { return tip - direction * length; }
    Tube reversed() const { return {root(), -direction, length, radius, isFlat}; }
    /// The tube's own axes, as columns: across, up and toward the tip.
    Mat3 frame() const;
    /// Where some triangles lie: across, up, and ahead of the tip.
    Bounds placeOf(const Shape& shape, const TriangleList& triangles) const;
};

/// The tube that the triangles form, with its tip at the slimmer end. A mantlet or a muzzle brake does no harm.
std::optional<Tube> tubeOf(const Shape& shape, const TriangleList& triangles);

} // namespace glacis::rig
