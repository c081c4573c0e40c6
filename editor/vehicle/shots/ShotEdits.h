#pragma once

#include "editor/core/Names.h"
#include "sim/model/Vehicle.h"

namespace glacis {

/// Adds the shot if it has no id. Otherwise replaces the shot with the same id.
inline ShotId putShot(Vehicle& vehicle, SavedShot shot) {
    return putThing(vehicle, vehicle.shots, std::move(shot));
}

inline void removeShot(Vehicle& vehicle, ShotId shot) {
    eraseById(vehicle.shots, shot);
}

} // namespace glacis
