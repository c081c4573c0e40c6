#pragma once

#include "editor/vehicle/selection/Sides.h"
#include "sim/core/Result.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Adds the point if it has no id, or replaces the point with the same id. With mirroring, a new point gets a twin on
/// the other side, and an existing point's twin follows it.
Result<SuspensionId> putSuspensionPoint(Vehicle& vehicle, SuspensionPoint point, Mirroring mirroring = Mirroring::Off);
void removeSuspensionPoint(Vehicle& vehicle, SuspensionId point, Mirroring mirroring = Mirroring::Off);

/// The point that stands opposite, or null.
const SuspensionPoint* twinOf(const Vehicle& vehicle, const SuspensionPoint& point);

/// Returns a new point with the spring settings of the vehicle's nearest one.
SuspensionPoint likelySuspensionPoint(const Vehicle& vehicle, const Vec3& hubM, double radiusM);

/// Replaces the other side's points with mirror images of this side's.
Result<> mirrorSuspension(Vehicle& vehicle, Side from);
/// Keeps each side's first and last point, and sets the others at even steps on the line between them.
Result<> spaceSuspensionEvenly(Vehicle& vehicle);
/// Gives every point the radius, travel, sag and damping of this one.
Result<> springAllLike(Vehicle& vehicle, SuspensionId point);
/// Sets the centre of mass over the middle of the points, where the vehicle rests level.
Result<> balanceOnSuspension(Vehicle& vehicle);
/// Replaces the points with one at each road wheel, or with five a side. It takes the mesh apart, which is slow.
Result<> placeSuspensionAtWheels(Vehicle& vehicle);

/// Returns a name such as "Left 3", counted from the front.
std::string nameOfPoint(const Vehicle& vehicle, const SuspensionPoint& point);

} // namespace glacis
