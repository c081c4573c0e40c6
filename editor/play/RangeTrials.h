#pragma once

#include "sim/model/Trial.h"
#include "sim/model/Vehicle.h"
#include "sim/model/level/Level.h"

// The trials that the window makes for itself. The one who plays is their first unit.

namespace glacis {

constexpr Range laneRangeM{15, 2000};

/// A gunner and a target on the sample firing range.
Trial rangeTrial(const Reference<Vehicle>& gunner, const Reference<Vehicle>& target);
bool isRangeTrial(const Trial& trial);
double laneM(const Trial& trial);
/// 0 where the target faces the gunner, and 90 where it shows its right side.
double targetAngleDeg(const Trial& trial);
void placeTarget(Trial& trial, double rangeM, double angleDeg);

Trial levelTrial(const Reference<Level>& level, const std::string& name, TrialUnit player);

/// The figures that the first unit is given as it starts.
std::optional<double> startingSpec(const Trial& trial, SpecNumber number);
void setStartingSpec(Trial& trial, SpecNumber number, double value);
Trial withoutStartingSpecs(Trial trial);

/// The firing range, with that vehicle as the player and as each target. Every other target shows its side.
Level rangeLevelFor(const Reference<Vehicle>& vehicle, const std::optional<Reference<Rules>>& rules);
/// Its main weapon starts with that shell, in place of its last if it has no room.
Vehicle withShellFirst(Vehicle vehicle, const std::optional<Reference<Shell>>& shell);

} // namespace glacis
