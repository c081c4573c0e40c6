#pragma once

#include "editor/import/rig/Guns.h"

namespace glacis::rig {

struct TurretAxis {
    Vec3 foot{0};
    bool isOnRing = false; ///< Whether a round island gave the axis. Otherwise it is guessed from the outline.
};

/// Finds the axis of a turret whose shell faces along a level frame's third axis.
TurretAxis turretAxisOf(const Upperworks& works, const Island& shell, const Mat3& frame);

/// Returns the shell and everything that is fixed to it and not to the hull, excluding `gun`.
TriangleList turretTriangles(const Upperworks& works, const Island& shell, const TriangleList& gun);

/// Finds the turret of a vehicle with no barrel. Null unless an island is too large and too high to be a cupola.
const Island* findBareTurret(const Upperworks& works);

} // namespace glacis::rig
