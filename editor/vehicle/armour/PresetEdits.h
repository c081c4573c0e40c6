#pragma once

#include "sim/core/Result.h"
#include "sim/model/ArmourPreset.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Marks every triangle of the hull, the turrets and the guns, in place of whatever marks they had: a main plate
/// for each way that they face, and spaced ones for barrels and small fittings. Too slow for the UI thread.
Result<> applyArmourPreset(Vehicle& vehicle, const ArmourPreset& preset);

} // namespace glacis
