#pragma once

#include "sim/core/Result.h"
#include "sim/model/Measures.h"

namespace glacis {

/// Adds a box that has no id, and otherwise replaces the one that has its id.
Result<BoxId> putBox(Vehicle& vehicle, Box box);
void removeBox(Vehicle& vehicle, BoxId box);

/// A module of that type, or with none a track box, where a tank usually has one. It has a free name and no id.
Box likelyBox(const Vehicle& vehicle, std::optional<ModuleType> module);

/// Puts the box tightly round the triangles, at the rotation that it has, and on the part that carries them.
Result<BoxId> fitBox(Vehicle& vehicle, Box box, const TriangleList& triangles);

/// Replaces the track boxes with one round each side's tracks and wheels.
Result<> fitTrackBoxes(Vehicle& vehicle);

/// Adds the box's mirror image, or replaces the box that has the mirrored name: "Right track" for "Left track".
Result<BoxId> mirrorBox(Vehicle& vehicle, BoxId box);

/// "Turret ring".
std::string titleOf(ModuleType type);

} // namespace glacis
