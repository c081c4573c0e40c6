#pragma once

#include "sim/model/Vehicle.h"

namespace glacis {

// An edit that fails leaves the vehicle unchanged.

/// The part gets the joint, the pivot and the parent that suit its role.
Result<PartId> addPart(Vehicle& vehicle, const std::string& name, Role role, const TriangleList& triangles);
/// A part that loses its last triangle is removed. If it had the same role, `part` takes over its children.
void assignToPart(Vehicle& vehicle, PartId part, const TriangleList& triangles);
/// Moves the triangles into the ignored part of that name, adding the part if necessary.
Result<> ignoreTriangles(Vehicle& vehicle, const std::string& name, const TriangleList& triangles);
/// The part's triangles, children and boxes go to its parent.
Result<> removePart(Vehicle& vehicle, PartId part);

Result<> renamePart(Vehicle& vehicle, PartId part, const std::string& name);
/// A new role resets the joint and the pivot. A gun that was a child of the hull moves to the nearest turret that it is
/// not below.
Result<> setRole(Vehicle& vehicle, PartId part, Role role);
Result<> hangPart(Vehicle& vehicle, PartId part, PartId parent);
Result<> setPivot(Vehicle& vehicle, PartId part, const Vec3& pivotM);
Result<> setJointLimits(Vehicle& vehicle, PartId part, double minDeg, double maxDeg);

/// Takes the pivot, and a gun's muzzle, from the part's shape.
Result<> findPivot(Vehicle& vehicle, PartId part);
Result<> setRestAngle(Vehicle& vehicle, PartId part, double restDeg);
Result<> setMuzzle(Vehicle& vehicle, PartId gun, const Vec3& muzzleM);
/// Derives the rest angles of a gun, and of the turret under it, from the muzzle's position.
void takeRestAnglesFromGun(Vehicle& vehicle, PartId gun);

/// Reparents to the turret each gun that is a child of the hull and lies on that turret.
void takeGunsAboard(Vehicle& vehicle, PartId turret);

/// Whether a gun with these bounds is near enough to a turret, and high enough, to belong to it.
bool liesOn(const Bounds& gunM, const Bounds& turretM);

/// Where a part of this shape most likely turns: a turret's ring, a gun's breech end, or else its middle.
Vec3 likelyPivot(const Vehicle& vehicle, PartId part);

/// Clamps the pose to the limits of the main turret and gun.
void setPose(Vehicle& vehicle, const Pose& pose);
Result<> renameVehicle(Vehicle& vehicle, const std::string& name);

} // namespace glacis
