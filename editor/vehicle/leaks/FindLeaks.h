#pragma once

#include "editor/vehicle/leaks/Leak.h"
#include "sim/ballistics/TriangleIndex.h"
#include "sim/core/Progress.h"
#include "sim/model/MeshTopology.h"

namespace glacis {

/// Probes each open edge and each patch of the main armour from outside, with every turret and gun at rest and then
/// through its limits. Finally, looks for anything else that a protection map would show as a leak. The search can take
/// a second or so, and its report is incomplete if it is cancelled.
LeakReport findLeaks(const Vehicle& vehicle, const std::shared_ptr<const TriangleIndex>& index,
                     const MeshTopology& topology, const Progress& progress = {});

/// A non-planar loop, or one round an island of armour, can give caps whose backs are open to the outside. This flips
/// each such cap from `first` on, or gives it a second face if its front is open too.
void faceCapsOutward(Vehicle& vehicle, TriangleNumber first);

} // namespace glacis
