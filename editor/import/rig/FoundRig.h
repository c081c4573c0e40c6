#pragma once

#include "editor/import/rig/Mounts.h"
#include "editor/import/rig/Sorting.h"
#include "editor/import/rig/Tracks.h"
#include "sim/model/Vehicle.h"

namespace glacis::rig {

/// Everything that was found on one upright vehicle, in the space of the shape that it was found in.
struct FoundRig {
    Bounds chassis;
    std::vector<FoundWheel> wheels;
    std::array<FoundTrack, 2> tracks;
    std::vector<Mount> mounts;
    Bounds hull; ///< Of whatever is left.
    Bounds hullAndGear;
    TriangleList outline;
    TriangleList helpers;
    TriangleList strays;

    /// On the ground under the middle of the hull. The running gear shows the middle from side to side better than the
    /// hull does, with its tools on one side.
    Vec3 origin() const { return {chassis.centre().x, chassis.min.y, hull.centre().z}; }
};

/// The vehicle's own islands of a sorted shape.
Shape ownShape(const Shape& whole, const VehicleIslands& vehicle, const Mat3& rotation);

/// `own` is upright and lies along z, with its nose at either end.
FoundRig findRig(const Shape& own, const Shape& whole, const VehicleIslands& vehicle);

/// The wheels and the tracks alone.
FoundRig findRunningGear(const Shape& own);

/// Replaces the vehicle's parts, track boxes and suspension points, and adds a warning for each doubt.
/// `placement` takes the rig into vehicle space, with at most a half turn about y.
void applyRig(Vehicle& vehicle, const FoundRig& rig, const Mat4& placement);

/// Replaces the points with one at each road wheel, or where none was found with five a side and a warning.
void applySuspension(Vehicle& vehicle, const FoundRig& rig, const Mat4& placement);

/// The joint angles of a bore that points this way. Under a degree counts as none: few models are exactly straight.
double restYawDeg(const Vec3& direction);
double restPitchDeg(const Vec3& direction);

/// With a travel and a sag that suit the wheel.
SuspensionPoint suspensionPointAt(const Vec3& hubM, double radiusM);

} // namespace glacis::rig
