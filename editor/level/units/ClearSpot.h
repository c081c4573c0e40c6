#pragma once

#include "sim/model/level/Level.h"

namespace glacis {

/// The nearest place where a tank stands level and dry, clear of trees, props and units. Failing that, the nearest
/// ground.
Vec2 clearSpotNear(const Level& level, const Terrain& ground, const Vec2& wantedM);

/// The player's unit, or else the first bot, or else null.
const Unit* unitToPlay(const Level& level);

/// If the level has no unit to play, the result has one: that vehicle, near the first spawn or else the middle.
Level withPlayer(Level level, const Reference<Vehicle>& vehicle);

} // namespace glacis
