#pragma once

#include "editor/import/rig/Guns.h"

namespace glacis::rig {

struct TurretAxis {
    Vec3 foot{0};
    bool isOnRing = false; ///< Something round showed where it is. Otherwise it is a guess from the outline.
};

/// For the shell of a turret that faces along a level frame's third axis.
TurretAxis turretAxisOf(const Upperworks& works, const Island& shell, const Mat3& frame);

/// The shell, with everything that is fixed to it and not to the hull. `gun` turns with it, and is left out.
TriangleList turretTriangles(const Upperworks& works, const Island& shell, const TriangleList& gun);

/// For a vehicle on which no barrel was found. Null unless something is too large and too high to be a cupola.
const Island* findBareTurret(const Upperworks& works);

} // namespace glacis::rig
