#pragma once

#include "sim/core/Result.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Puts a shell in one of the four slots. If `shell` is absent, the slot is removed and later shells move up.
Result<> setShell(Vehicle& vehicle, std::size_t slot, const std::optional<Reference<Shell>>& shell);

/// Sets the limits of the main gun's joint.
Result<> setGunLimits(Vehicle& vehicle, double minDeg, double maxDeg);

Result<> setPartProperties(Vehicle& vehicle, PartId part, const Properties& properties);

} // namespace glacis
