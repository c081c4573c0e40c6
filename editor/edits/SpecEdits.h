#pragma once

#include "sim/core/Result.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Puts a shell in one of the four slots, or with nothing empties the slot. The shells after it close up.
Result<> setShell(Vehicle& vehicle, std::size_t slot, const std::optional<Reference<Shell>>& shell);

/// Those of the main gun's joint.
Result<> setGunLimits(Vehicle& vehicle, double minDeg, double maxDeg);

Result<> setPartProperties(Vehicle& vehicle, PartId part, const Properties& properties);

/// Gives a user's property a value and maybe another key. An empty `oldKey` adds one, and an empty `key` removes it.
Result<> setProperty(Properties& properties, const std::string& oldKey, const std::string& key,
                     const std::string& value);

} // namespace glacis
