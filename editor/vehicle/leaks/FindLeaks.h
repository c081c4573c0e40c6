#pragma once

#include "editor/vehicle/leaks/Leak.h"
#include "sim/ballistics/TriangleIndex.h"
#include "sim/core/Progress.h"
#include "sim/model/MeshTopology.h"

namespace glacis {

/// Looks from outside at each open edge and each patch of the main armour, with every turret and gun at rest and
/// then through its limits. Last, it looks for anything else that a protection map would show as a leak. It can take a
/// second or so. If it is cancelled, what it returns is not whole.
LeakReport findLeaks(const Vehicle& vehicle, const std::shared_ptr<const TriangleIndex>& index,
                     const MeshTopology& topology, const Progress& progress = {});

/// A loop that is not flat, or that rims an island of armour, can give caps whose backs are open to the outside.
/// Of the caps from `first` on, this flips each such one, or gives it a second face where its front is open too.
void faceCapsOutward(Vehicle& vehicle, TriangleNumber first);

} // namespace glacis
