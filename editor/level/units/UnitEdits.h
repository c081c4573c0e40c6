#pragma once

#include "sim/model/level/Level.h"

// Edits of units and markers. Each new one gets an id and a unique name.

namespace glacis {

/// The first unit that is not a target becomes the player.
Result<UnitId> addUnit(Level& level, Unit unit);
/// Making a unit the player hands the previous player's unit to the computer.
void setUnitRole(Level& level, UnitId unit, UnitRole role);

MarkerId addMarker(Level& level, Marker marker);

/// Rounds a point to the centimetre, to keep the file readable.
inline Vec2 tidiedOnMap(const Vec2& pointM) {
    return glm::round(pointM * 100.0) / 100.0 + 0.0;
}

/// What a unit becomes where the player can no longer have it: a bot if the level has any.
UnitRole roleBesidePlayer(const Level& level);

} // namespace glacis
