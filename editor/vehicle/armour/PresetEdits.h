#pragma once

#include "sim/core/Result.h"
#include "sim/model/ArmourPreset.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Whether a preset replaces the marks that there are, or fills only what is unmarked.
enum class OldMarks : std::uint8_t { Replaced, Kept };

/// Marks the triangles of the hull, the turrets and the guns: a main plate
/// for each way that they face, and spaced ones for barrels and small fittings. Too slow for the UI thread.
Result<> applyArmourPreset(Vehicle& vehicle, const ArmourPreset& preset, OldMarks oldMarks = OldMarks::Replaced);

} // namespace glacis
