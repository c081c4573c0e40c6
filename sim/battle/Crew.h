#pragma once

#include "sim/world/World.h"

namespace glacis {

/// Makes a world in which a computer crew drives each unit that has waypoints or returns fire.
Result<std::unique_ptr<World>> startBattle(WorldSetup setup);

/// Gives a unit that was added later the controller that its plan asks for, if any.
void addCrew(World& world, UnitNumber unit);

} // namespace glacis
