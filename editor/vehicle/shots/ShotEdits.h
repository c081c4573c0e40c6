#pragma once

#include "editor/core/Names.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Adds a shot that has no id, and otherwise replaces the one that has its id.
inline ShotId putShot(Vehicle& vehicle, SavedShot shot) {
    return putThing(vehicle, vehicle.shots, std::move(shot));
}

inline void removeShot(Vehicle& vehicle, ShotId shot) {
    eraseById(vehicle.shots, shot);
}

} // namespace glacis
