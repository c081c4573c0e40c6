#pragma once

#include "sim/model/Vehicle.h"

namespace glacis {

// A verb that fails leaves the vehicle as it was.

/// The part gets the joint, the pivot and the parent that suit its role.
Result<PartId> addPart(Vehicle& vehicle, const std::string& name, Role role, const TriangleList& triangles);
/// A part that loses its last triangle is removed. If it had the same role, this one takes over what hung from it.
void assignToPart(Vehicle& vehicle, PartId part, const TriangleList& triangles);
/// Into the ignored part of that name, which is added if need be.
Result<> ignoreTriangles(Vehicle& vehicle, const std::string& name, const TriangleList& triangles);
/// The part's triangles, children and boxes go to its parent.
Result<> removePart(Vehicle& vehicle, PartId part);

Result<> renamePart(Vehicle& vehicle, PartId part, const std::string& name);
/// A new role brings its own joint and pivot, and a gun that hung from the hull moves to the nearest turret that it is
/// not below.
Result<> setRole(Vehicle& vehicle, PartId part, Role role);
Result<> hangPart(Vehicle& vehicle, PartId part, PartId parent);
Result<> setPivot(Vehicle& vehicle, PartId part, const Vec3& pivotM);
Result<> setJointLimits(Vehicle& vehicle, PartId part, double minDeg, double maxDeg);

/// Takes the pivot, and a gun's muzzle, from the part's shape.
Result<> findPivot(Vehicle& vehicle, PartId part);
Result<> setRestAngle(Vehicle& vehicle, PartId part, double restDeg);
Result<> setMuzzle(Vehicle& vehicle, PartId gun, const Vec3& muzzleM);
/// Takes the angles at which a gun, and the turret under it, were modelled from where its muzzle is.
void takeRestAnglesFromGun(Vehicle& vehicle, PartId gun);

/// Hangs from a turret each gun that hung from the hull and lies on that turret.
void takeGunsAboard(Vehicle& vehicle, PartId turret);

/// Whether a gun with these bounds is near enough to a turret, and high enough, to be its own.
bool liesOn(const Bounds& gunM, const Bounds& turretM);

/// Where a part of this shape most likely turns: a turret's ring, a gun's breech end, or else its middle.
Vec3 likelyPivot(const Vehicle& vehicle, PartId part);

/// Held within the limits of the main turret and gun.
void setPose(Vehicle& vehicle, const Pose& pose);
Result<> renameVehicle(Vehicle& vehicle, const std::string& name);

} // namespace glacis
