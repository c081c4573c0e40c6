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
    Bounds hull; ///< The bounding box of the geometry that belongs to no other part.
    Bounds hullAndGear;
    TriangleList outline;
    TriangleList helpers;
    TriangleList strays;

    /// Returns the point on the ground under the middle of the hull. Its x comes from the running gear, since tools on
    /// one side can make the hull lopsided.
    Vec3 origin() const { return {chassis.centre().x, chassis.min.y, hull.centre().z}; }
};

/// Returns a shape with only this vehicle's own islands of `whole`, rotated.
Shape ownShape(const Shape& whole, const VehicleIslands& vehicle, const Mat3& rotation);

/// `own` is upright and lies along z, with its nose at either end.
FoundRig findRig(const Shape& own, const Shape& whole, const VehicleIslands& vehicle);

/// Finds only the wheels and the tracks.
FoundRig findRunningGear(const Shape& own);

/// Replaces the vehicle's parts, track boxes and suspension points, and adds a warning for each doubt.
/// `placement` takes the rig into vehicle space, with at most a half turn about y.
void applyRig(Vehicle& vehicle, const FoundRig& rig, const Mat4& placement);

/// Puts a suspension point at each road wheel. If no wheels were found, puts five a side and adds a warning.
void applySuspension(Vehicle& vehicle, const FoundRig& rig, const Mat4& placement);

/// The joint angles of a bore that points this way. Under a degree counts as none: few models are exactly straight.
double restYawDeg(const Vec3& direction);
double restPitchDeg(const Vec3& direction);

/// Returns a suspension point whose travel and sag suit the wheel's radius.
SuspensionPoint suspensionPointAt(const Vec3& hubM, double radiusM);

} // namespace glacis::rig
