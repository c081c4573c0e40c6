#pragma once

#include "sim/model/Vehicle.h"

namespace glacis {

/// The joints that carry one weapon, copied from its vehicle's parts so that aiming needs no search.
struct GunMount {
    struct Axle {
        PartId part;
        Joint joint;
        Vec3 pivotM{0};
        Vec3 axis = axisY;
    };

    GunMount(const Vehicle& vehicle, const Weapon& weapon);

    std::optional<Axle> gun;    ///< Absent where the weapon has no part to fire from.
    std::optional<Axle> turret; ///< The one that the weapon turns to aim.
    std::vector<Axle> carriers; ///< Every turret that the gun hangs from, the innermost first.
    Ray modelledBore;
    double barrelM = 0; ///< From the gun's pivot to its muzzle.

    /// The bore in vehicle space. The pose must list every joint of the mount.
    Ray boreIn(Pose& pose) const;
};

} // namespace glacis
