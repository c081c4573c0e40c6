#pragma once

#include "sim/ballistics/Target.h"
#include "sim/world/Chassis.h"
#include "sim/world/GunMount.h"

namespace glacis {

/// What the simulation works out once for a vehicle. Any number of units share it.
struct VehicleType {
    static constexpr std::array<std::size_t, 4> mostRays{limits::suspensionPoints, 12, 8, 4};

    Vehicle vehicle;
    std::shared_ptr<const TriangleIndex> index;
    std::shared_ptr<const Target> atRest; ///< Holds the materials, so that they are read only once.
    std::shared_ptr<const Target> withoutBarrels;
    std::shared_ptr<const Target> withoutTurret; ///< For a wreck whose turret has been thrown off.
    std::vector<GunMount> mounts;                ///< One for each weapon.
    Pose startPose;                              ///< Lists every turret and gun.
    Vec3 centreOfMassM{0};
    Vec3 gyrationM2{1};  ///< Its moments of inertia for each kilogram.
    Vec3 hullCentreM{0}; ///< What is aimed at.
    Bounds chassisM;
    Bounds bodyM;      ///< The chassis and the turret, without the gun.
    double reachM = 0; ///< From the origin to anything of it, in any pose.
    double trackM = 0; ///< From the bottom of a road wheel to the ground.
    std::vector<Vec3>
        hullPointsM; ///< The corners of what collides, from the centre of mass. The lowest four are first.
    std::vector<Vec3> wreckPointsM; ///< What a wreck rests on, in place of its springs.
    std::array<std::vector<Spring>, mostRays.size()>
        springs;                       ///< For each level of detail. The first follow the vehicle's points.
    std::vector<std::string> warnings; ///< Each is the rest of a sentence that starts with a unit's name.
};

using SharedVehicleType = std::shared_ptr<const VehicleType>;

/// Fails if the vehicle has no part in use, or a material is missing.
Result<SharedVehicleType> makeVehicleType(Vehicle vehicle, std::shared_ptr<const TriangleIndex> index = nullptr);

} // namespace glacis
