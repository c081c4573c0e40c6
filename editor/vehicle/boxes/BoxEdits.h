#pragma once

#include "sim/core/Result.h"
#include "sim/model/Measures.h"

namespace glacis {

/// Adds the box if it has no id. Otherwise replaces the box with the same id.
Result<BoxId> putBox(Vehicle& vehicle, Box box);
void removeBox(Vehicle& vehicle, BoxId box);

/// A module with the usual thickness and hit points of its type. It has no id, and is not yet placed.
Box moduleBox(std::string name, ModuleType type, PartId part);

/// Returns a module box, or a track box if `module` is absent, in its usual place. It has a unique name and no id.
Box likelyBox(const Vehicle& vehicle, std::optional<ModuleType> module);

/// Fits the box tightly round the triangles, keeping its rotation, and attaches it to the part that carries them.
Result<BoxId> fitBox(Vehicle& vehicle, Box box, const TriangleList& triangles);

/// Replaces the track boxes with one round each side's tracks and wheels.
Result<> fitTrackBoxes(Vehicle& vehicle);

/// Adds the box's mirror image, or replaces the box that has the mirrored name: "Right track" for "Left track".
Result<BoxId> mirrorBox(Vehicle& vehicle, BoxId box);

/// Returns a display name, such as "Turret ring".
std::string titleOf(ModuleType type);

} // namespace glacis
