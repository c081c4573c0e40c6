#pragma once

#include "sim/model/level/Level.h"

// Units and markers. Each that is added gets an id, and a name that is free.

namespace glacis {

/// The first unit that is not a target becomes the player.
Result<UnitId> addUnit(Level& level, Unit unit);
/// Making one the player hands the last one to the computer.
void setUnitRole(Level& level, UnitId unit, UnitRole role);

MarkerId addMarker(Level& level, Marker marker);

/// To the centimetre, so that a file reads well.
inline Vec2 tidiedOnMap(const Vec2& pointM) {
    return glm::round(pointM * 100.0) / 100.0 + 0.0;
}

} // namespace glacis
