#pragma once

#include "editor/checks/leaks/Leak.h"
#include "editor/jobs/Progress.h"
#include "sim/ballistics/TriangleIndex.h"
#include "sim/model/MeshTopology.h"

namespace glacis {

/// Looks from outside at each open edge and each patch of the main armour, with the main turret and gun at rest and
/// then through their limits. It can take a second or so. If it is cancelled, what it returns is not whole.
LeakReport findLeaks(const Vehicle& vehicle, const std::shared_ptr<const TriangleIndex>& index,
                     const MeshTopology& topology, const Progress& progress = {});

} // namespace glacis
