#pragma once

#include "sim/core/Result.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Keeps the gears and the top speed in step: new gears set the top speed, and a new top speed scales the gears.
Result<> putSpecs(Vehicle& vehicle, Specs specs);

/// Sets the limits of the main gun's joint.
Result<> setGunLimits(Vehicle& vehicle, double minDeg, double maxDeg);

Result<> setPartProperties(Vehicle& vehicle, PartId part, const Properties& properties);

} // namespace glacis
