#pragma once

#include "sim/model/Vehicle.h"

namespace glacis {

// A verb that fails leaves the vehicle as it was.

/// The part gets the joint, the pivot and the parent that suit its role.
Result<PartId> addPart(Vehicle& vehicle, const std::string& name, Role role, const TriangleList& triangles);
void assignToPart(Vehicle& vehicle, PartId part, const TriangleList& triangles);
/// Its triangles, children and boxes go to its parent.
Result<> removePart(Vehicle& vehicle, PartId part);

Result<> renamePart(Vehicle& vehicle, PartId part, const std::string& name);
/// A new role brings its own joint and pivot, and a gun that hung from the hull moves to the turret.
Result<> setRole(Vehicle& vehicle, PartId part, Role role);
Result<> hangPart(Vehicle& vehicle, PartId part, PartId parent);
Result<> setPivot(Vehicle& vehicle, PartId part, const Vec3& pivotM);
Result<> setJointLimits(Vehicle& vehicle, PartId part, double minDeg, double maxDeg);

/// Where a part of this shape most likely turns: a turret's ring, a gun's breech end, or else its middle.
Vec3 likelyPivot(const Vehicle& vehicle, PartId part);

/// Held within the limits of the main turret and gun.
void setPose(Vehicle& vehicle, const Pose& pose);
Result<> renameVehicle(Vehicle& vehicle, const std::string& name);

} // namespace glacis
